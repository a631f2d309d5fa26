import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useSearchParams } from "react-router";

import { answer, api } from "../api/client";
import type { operations } from "../api/schema";
import { useMine } from "../app/mine";
import { ALL_STATES, STATES } from "./states";

export const PAGE_SIZE = 48;
const FOLLOWING_OTHERS_WORK = { placeholderData: keepPreviousData, refetchInterval: 30_000 };

export type FaceQuery = NonNullable<operations["mines_faces_list"]["parameters"]["query"]>;

function fetchFaces(mineId: string, query: FaceQuery) {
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

/** The page that the address names, unless the filter has a `limit` and an `offset` of its own. */
export function useFaces(filter: FaceQuery) {
  const mine = useMine();
  const { page } = usePaging();
  const query = { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE, ...filter };
  return useQuery({
    queryKey: ["faces", mine.id, query],
    queryFn: () => fetchFaces(mine.id, query),
    ...FOLLOWING_OTHERS_WORK,
  });
}

/** The start of My work: what this person has yet to submit, the most urgent first. */
export function useMyUnfinished() {
  const state = ALL_STATES.filter((each) => STATES[each].isEditable);
  return useFaces({ kind: "face", my_work: true, state, order: "urgency", offset: 0, limit: 5 });
}

export function usePlaces(query: FaceQuery) {
  const mine = useMine();
  return useQuery({
    queryKey: ["places", mine.id, query],
    queryFn: () =>
      answer(api.GET("/api/v1/mines/{mine_id}/faces/places", { params: { path: { mine_id: mine.id }, query } })),
    ...FOLLOWING_OTHERS_WORK,
  });
}
