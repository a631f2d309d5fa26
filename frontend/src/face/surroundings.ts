/** What the survey and the 3D model say of a face. The device keeps a copy of each answer. */
import { answer, api, onFace } from "../api/client";
import type { FaceMap } from "../api/types";

export function fetchPlacement(mineId: string, faceId: string) {
  return answer(api.GET("/api/v1/mines/{mine_id}/faces/{face_id}/placement", onFace(mineId, faceId)));
}

export type Forecast = Awaited<ReturnType<typeof fetchForecast>>;

export function fetchForecast(mineId: string, faceId: string) {
  return answer(api.GET("/api/v1/mines/{mine_id}/faces/{face_id}/forecast", onFace(mineId, faceId)));
}

/** Once a map is accepted it is the observation, and a guess at it is of no more use. */
export function wantsForecast({ state }: FaceMap): boolean {
  return state !== "accepted";
}
