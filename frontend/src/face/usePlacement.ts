import { useQuery } from "@tanstack/react-query";

import { useMine } from "../app/mine";
import { fetchPlacement } from "./surroundings";
import { useIsUnsent } from "./useJournal";

/** Null for a face that is not placed, and undefined while that is not known. */
export function usePlacement(faceId: string) {
  return useSurveyOf(faceId)?.placement;
}

export function useSurveyOf(faceId: string) {
  const mineId = useMine().id;
  const enabled = !useIsUnsent(faceId);
  return useQuery({
    queryKey: ["placement of open face", faceId],
    queryFn: () => fetchPlacement(mineId, faceId),
    enabled,
  }).data;
}
