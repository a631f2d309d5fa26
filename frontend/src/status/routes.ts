import { createElement } from "react";
import type { RouteObject } from "react-router";

import { Needs } from "../app/Needs";

const statusPage = async () => ({ Component: (await import("./StatusPage")).StatusPage });

export const routes: RouteObject[] = [
  { element: createElement(Needs, { ability: "administer" }), children: [{ path: "status", lazy: statusPage }] },
];
