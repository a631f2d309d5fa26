import { queryOptions } from "@tanstack/react-query";

import { answer, api, onFace } from "../api/client";
import { ApiError } from "../api/errors";
import { fetchFace, fetchMap } from "../api/faces";
import type { FaceDetail, FaceMap, Schemas } from "../api/types";
import { t } from "../language";

export const OTHERS_WORK_POLL_MS = 10_000;
/** Long enough to get from one face to the next. */
const KEPT_MS = 5000;

export interface Submission {
  face: FaceDetail;
  map: FaceMap;
  review: Schemas["Review"];
}

export function queueQuery(mineId: string, query: { offset: number; limit: number }) {
  return queryOptions({
    queryKey: ["review queue", mineId, query],
    queryFn: () =>
      answer(api.GET("/api/v1/mines/{mine_id}/review-queue", { params: { path: { mine_id: mineId }, query } })),
    refetchInterval: OTHERS_WORK_POLL_MS,
  });
}

export function fetchReview(mineId: string, faceId: string) {
  return answer(api.GET("/api/v1/mines/{mine_id}/faces/{face_id}/review", onFace(mineId, faceId)));
}

/** Never refreshed under the reviewer's eyes, since their decision names the revision that it holds. */
export function submissionQuery(mineId: string, faceId: string) {
  return queryOptions({
    queryKey: ["submission", faceId],
    queryFn: async (): Promise<Submission> => {
      const asked = [fetchReview(mineId, faceId), fetchFace(mineId, faceId), fetchMap(mineId, faceId)] as const;
      const [review, face, map] = await Promise.all(asked);
      if (map.parent !== review.revision) throw submittedAgain();
      return { face, map, review };
    },
    staleTime: "static",
    gcTime: KEPT_MS,
  });
}

export function submittedAgain(): ApiError {
  return new ApiError(t("This map was submitted again after you opened it."), 409, "conflict");
}
