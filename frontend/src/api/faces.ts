import { answer, api, onFace } from "./client";
import type { FaceDetail, FaceMap, Schemas } from "./types";

export function fetchFace(mineId: string, faceId: string): Promise<FaceDetail> {
  return answer(api.GET("/api/v1/mines/{mine_id}/faces/{face_id}", onFace(mineId, faceId)));
}

export function fetchMap(mineId: string, faceId: string): Promise<FaceMap> {
  return answer(api.GET("/api/v1/mines/{mine_id}/faces/{face_id}/map", onFace(mineId, faceId)));
}

export function describeFace(mineId: string, faceId: string, body: Schemas["FaceDescriptionRequest"]) {
  return answer(api.PUT("/api/v1/mines/{mine_id}/faces/{face_id}", { ...onFace(mineId, faceId), body }));
}
