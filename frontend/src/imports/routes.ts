import type { RouteObject } from "react-router";

const importsPage = async () => ({ Component: (await import("./ImportsPage")).ImportsPage });
const importPage = async () => ({ Component: (await import("./ImportPage")).ImportPage });

export const routes: RouteObject[] = [
  { path: "imports", lazy: importsPage },
  { path: "imports/:importId", lazy: importPage },
];
