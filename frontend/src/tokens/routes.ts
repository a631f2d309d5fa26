import type { RouteObject } from "react-router";

import { TokensPage } from "./TokensPage";

export const routes: RouteObject[] = [{ path: "tokens", Component: TokensPage }];
