import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useSearchParams } from "react-router";

import { answer, api } from "../api/client";
import type { operations } from "../api/schema";
import { useMine } from "../app/mine";

export const PAGE_SIZE = 48;
const OTHERS_WORK_POLL_MS = 30_000;

type Filter = NonNullable<operations["mines_faces_list"]["parameters"]["query"]>;

export const REVIEW_QUEUE: Filter = { state: ["in_review"], oldest_first: true };

export function fetchFaces(mineId: string, query: Filter) {
  return answer(api.GET("/api/v1/mines/{mine_id}/faces", { params: { path: { mine_id: mineId }, query } }));
}

/** The page number lives in the address, so that Back returns to the same faces. */
export function usePaging() {
  const [search] = useSearchParams();
  return {
    page: Math.max(1, Number.parseInt(search.get("page") ?? "") || 1),
    addressOf: (page: number) => `?${new URLSearchParams({ ...Object.fromEntries(search), page: String(page) })}`,
  };
}

export function useFaces(filter: Filter) {
  const mine = useMine();
  const { page } = usePaging();
  const query = { ...filter, limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE };
  return useQuery({
    queryKey: ["faces", mine.id, query],
    queryFn: () => fetchFaces(mine.id, query),
    placeholderData: keepPreviousData,
    refetchInterval: OTHERS_WORK_POLL_MS,
  });
}
