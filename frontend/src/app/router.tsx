import { createBrowserRouter } from "react-router";

import { CompanyProblemPage } from "../account/CompanyProblemPage";
import { ResetPasswordPage } from "../account/ResetPasswordPage";
import { SetupPage } from "../account/SetupPage";
import { SignedIn } from "../account/SignedIn";
import { SignOutPage } from "../account/SignOutPage";
import { AdminPage } from "../admin/AdminPage";
import { NewMinePage } from "../admin/NewMinePage";
import { FacesPage } from "../faces/FacesPage";
import { routes as history } from "../history/routes";
import { routes as inbox } from "../inbox/routes";
import { routes as survey } from "../survey/routes";
import { routes as model3d } from "../model3d/routes";
import { routes as exportPages } from "../exports/routes";
import { routes as importPages } from "../imports/routes";
import { routes as tokens } from "../tokens/routes";
import { routes as status } from "../status/routes";
import { routes as opinions } from "../opinions/routes";
import { QueuePage } from "../review/QueuePage";
import { Waiting } from "../ui/Loaded";
import { CrashPage, NotFoundPage } from "./ErrorPages";
import { MineLanding, SiteLanding } from "./Landing";
import { MineLayout } from "./MineLayout";
import { Needs } from "./Needs";

// The editor and the charts are most of the bundle, so each loads with its page.
const facePage = async () => ({ Component: (await import("../face/FacePage")).FacePage });
const reviewPage = async () => ({ Component: (await import("../review/ReviewPage")).ReviewPage });
const modelsPage = async () => ({ Component: (await import("../models/ModelsPage")).ModelsPage });
const kpisPage = async () => ({ Component: (await import("../kpis/KpisPage")).KpisPage });

const minePages = [
  { index: true, Component: MineLanding },
  { path: "faces", Component: FacesPage },
  { path: "faces/:faceId", lazy: facePage },
  {
    element: <Needs ability="review" />,
    children: [
      { path: "review", Component: QueuePage },
      { path: "review/:faceId", lazy: reviewPage },
    ],
  },
  ...history,
  ...inbox,
  ...opinions,
  ...survey,
  ...model3d,
  ...exportPages,
  ...importPages,
  ...tokens,
  ...status,
  { path: "models", lazy: modelsPage },
  { element: <Needs ability="see_kpis" />, children: [{ path: "kpis", lazy: kpisPage }] },
  { element: <Needs ability="administer" />, children: [{ path: "admin/:tab?", Component: AdminPage }] },
];

export const router = createBrowserRouter([
  {
    ErrorBoundary: CrashPage,
    HydrateFallback: Waiting,
    children: [
      { path: "setup", Component: SetupPage },
      { path: "reset-password", Component: ResetPasswordPage },
      { path: "company-sign-in", Component: CompanyProblemPage },
      { path: "sign-out", Component: SignOutPage },
      {
        Component: SignedIn,
        children: [
          { index: true, Component: SiteLanding },
          { path: "new-mine", Component: NewMinePage },
          { path: "mines/:mineId", Component: MineLayout, children: minePages },
        ],
      },
      { path: "*", Component: NotFoundPage },
    ],
  },
]);
