/** What the survey and the 3D model say of a face. The device keeps a copy of each answer. */
import { answer, api, onFace } from "../api/client";

export function fetchPlacement(mineId: string, faceId: string) {
  return answer(api.GET("/api/v1/mines/{mine_id}/faces/{face_id}/placement", onFace(mineId, faceId)));
}
