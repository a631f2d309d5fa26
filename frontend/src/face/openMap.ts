import { answer, api, onFace } from "../api/client";
import { ApiError } from "../api/errors";
import type { FaceDetail, FaceMap } from "../api/types";
import type { MapDocument } from "../editor";
import { notifyProblem } from "../ui/notify";
import type { Autosave } from "./Autosave";

/** What the parts of the face page share. */
export interface OpenMap {
  mineId: string;
  face: FaceDetail;
  /** As it was loaded. The editor holds the changes since. */
  map: FaceMap;
  autosave: Autosave<MapDocument>;
  /** Puts another map in the editor, in the place of this one and its changes. */
  replace: (map: FaceMap) => void;
}

export function fetchMap(mineId: string, faceId: string): Promise<FaceMap> {
  return answer(api.GET("/api/v1/mines/{mine_id}/faces/{face_id}/map", onFace(mineId, faceId)));
}

/** Says why a step was refused. Where somebody else had moved the face on, shows it as it is now. */
export async function explainRefusal({ mineId, face, autosave, replace }: OpenMap, error: Error): Promise<void> {
  notifyProblem(error);
  const isOvertaken = error instanceof ApiError && error.status === 409;
  if (isOvertaken && autosave.isSaved) await fetchMap(mineId, face.id).then(replace, notifyProblem);
}
