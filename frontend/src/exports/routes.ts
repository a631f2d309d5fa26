import type { RouteObject } from "react-router";

const exportsPage = async () => ({ Component: (await import("./ExportsPage")).ExportsPage });

export const routes: RouteObject[] = [{ path: "exports", lazy: exportsPage }];
