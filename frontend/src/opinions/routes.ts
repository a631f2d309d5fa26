import type { RouteObject } from "react-router";

export const routes: RouteObject[] = [
  { path: "opinions", lazy: async () => ({ Component: (await import("./AgreementsPage")).AgreementsPage }) },
  { path: "opinions/:opinionId", lazy: async () => ({ Component: (await import("./OpinionPage")).OpinionPage }) },
];
