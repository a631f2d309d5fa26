import type { RouteObject } from "react-router";

import { InboxPage } from "./InboxPage";

export const routes: RouteObject[] = [{ path: "inbox", Component: InboxPage }];
