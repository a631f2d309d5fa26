import type { RouteObject } from "react-router";

// three.js is large, so it loads with its page.
const modelPage = async () => ({ Component: (await import("./ModelPage")).ModelPage });

export const routes: RouteObject[] = [{ path: "3d", lazy: modelPage }];
