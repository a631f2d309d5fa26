import { useQuery } from "@tanstack/react-query";

import { answer, api, inMine, itemInMine } from "../api/client";
import { isActive, POLL_MS } from "../api/jobs";
import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";

const EXPORTS = "/api/v1/mines/{mine_id}/exports";

/** The server keeps fewer for one person than a page of them holds. */
export function useExports() {
  const { id } = useMine();
  return useQuery({
    queryKey: ["exports", id],
    queryFn: () => answer(api.GET(EXPORTS, inMine(id))),
    refetchInterval: ({ state }) => !!state.data?.results.some(({ job }) => isActive(job)) && POLL_MS,
  });
}

export function startExport(mineId: string, body: Schemas["NewExportRequest"]) {
  return answer(api.POST(EXPORTS, { ...inMine(mineId), body }));
}

export function cancelExport(mineId: string, id: string) {
  return answer(api.POST(`${EXPORTS}/{id}/cancel`, itemInMine(mineId, id)));
}
