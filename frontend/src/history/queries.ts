import { queryOptions, useQuery } from "@tanstack/react-query";

import { answer, api, onFace } from "../api/client";
import { useMine } from "../app/mine";

const REVISIONS = "/api/v1/mines/{mine_id}/faces/{face_id}/revisions";

export function useRevisions(faceId: string) {
  const target = onFace(useMine().id, faceId);
  return useQuery({ queryKey: ["revisions", faceId], queryFn: () => answer(api.GET(REVISIONS, target)), gcTime: 0 });
}

/** Never fetched again, since a revision never changes. */
export function revisionMapQuery(mineId: string, faceId: string, id: string) {
  const path = { mine_id: mineId, face_id: faceId, id };
  const queryFn = () => answer(api.GET(`${REVISIONS}/{id}/map`, { params: { path } }));
  return queryOptions({ queryKey: ["revision map", id], queryFn, staleTime: "static" });
}

export function useRevisionMap(faceId: string, id: string) {
  return useQuery(revisionMapQuery(useMine().id, faceId, id));
}

export function useDifferences(faceId: string, other: string, id: string) {
  const path = { mine_id: useMine().id, face_id: faceId, id, other };
  const queryFn = () => answer(api.GET(`${REVISIONS}/{id}/differences/{other}`, { params: { path } }));
  return useQuery({ queryKey: ["differences", other, id], queryFn, staleTime: "static" });
}

export function changesUrl(mineId: string, faceId: string, other: string, id: string): string {
  return `/api/v1/mines/${mineId}/faces/${faceId}/revisions/${id}/changes/${other}`;
}
