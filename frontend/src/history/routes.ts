import type { RouteObject } from "react-router";

const historyPage = async () => ({ Component: (await import("./HistoryPage")).HistoryPage });

export const routes: RouteObject[] = [{ path: "faces/:faceId/history", lazy: historyPage }];
