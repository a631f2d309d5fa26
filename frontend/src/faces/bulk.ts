import { answer, api, inMine } from "../api/client";
import type { Face, Schemas } from "../api/types";
import type { Place } from "../uploads/UploadQueue";

export type Action = "submit" | "accept-proposals" | "dismiss-proposals";
export type Outcome = Schemas["BulkOutcome"];

export function idsOf(faces: Face[]): string[] {
  return faces.map(({ id }) => id);
}

export async function actOn(mineId: string, action: Action, faces: Face[]): Promise<Outcome> {
  if (faces.length === 0) return { done: [], refused: [] };
  const request = { ...inMine(mineId), body: { ids: idsOf(faces) } };
  return answer(api.POST(`/api/v1/mines/{mine_id}/faces/${action}`, request));
}

export function moveTo(mineId: string, place: Place, faces: Face[]): Promise<Outcome> {
  const request = { ...inMine(mineId), body: { ids: idsOf(faces), ...place } };
  return answer(api.POST("/api/v1/mines/{mine_id}/faces/move", request));
}
