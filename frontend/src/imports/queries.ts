import { keepPreviousData, useQuery } from "@tanstack/react-query";

import { answer, api, inMine, itemInMine } from "../api/client";
import { isActive, POLL_MS } from "../api/jobs";
import type { Schemas } from "../api/types";
import { useMine } from "../app/mine";

export type Import = Schemas["ImportDetail"];
export type Preview = Schemas["ImportPreview"];

export const REMARKS_AT_ONCE = 50;

export function useImports() {
  const mine = useMine();
  return useQuery({
    queryKey: ["imports", mine.id],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/imports", inMine(mine.id))),
    refetchInterval: ({ state }) => !!state.data?.results.some(({ job }) => isActive(job)) && POLL_MS,
  });
}

export function useImport(id: string) {
  const mine = useMine();
  return useQuery({
    queryKey: ["imports", mine.id, id],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/imports/{id}", itemInMine(mine.id, id))),
    refetchInterval: ({ state }) => isActive(state.data?.job) && POLL_MS,
  });
}

export function useRemarks({ id, job }: Import, page: number) {
  const path = { mine_id: useMine().id, id };
  const query = { offset: (page - 1) * REMARKS_AT_ONCE, limit: REMARKS_AT_ONCE };
  return useQuery({
    queryKey: ["import remarks", id, job?.finished_at, page],
    queryFn: () => answer(api.GET("/api/v1/mines/{mine_id}/imports/{id}/remarks", { params: { path, query } })),
    placeholderData: keepPreviousData,
  });
}

export function beginImport(mineId: string, name: string) {
  return answer(api.POST("/api/v1/mines/{mine_id}/imports", { ...inMine(mineId), body: { name } }));
}

export function inspectImport(mineId: string, id: string) {
  return answer(api.POST("/api/v1/mines/{mine_id}/imports/{id}/inspect", itemInMine(mineId, id)));
}

export function startImport(mineId: string, id: string, body: Schemas["ImportStartRequest"]) {
  return answer(api.POST("/api/v1/mines/{mine_id}/imports/{id}/start", { ...itemInMine(mineId, id), body }));
}

export function cancelImport(mineId: string, id: string) {
  return answer(api.POST("/api/v1/mines/{mine_id}/imports/{id}/cancel", itemInMine(mineId, id)));
}

export function discardImport(mineId: string, id: string) {
  return answer(api.DELETE("/api/v1/mines/{mine_id}/imports/{id}", itemInMine(mineId, id)));
}
