/** A face and its map as this person left them: the server's, with what the journal holds on top. */
import { isOffline } from "../api/connection";
import { fetchFace, fetchMap } from "../api/faces";
import type { FaceDetail, FaceMap } from "../api/types";
import { STATES } from "../faces/states";
import { drawingAhead } from "../offline/drawings";
import { serverIdOf, type StoredDrawing, unsentFace } from "../offline/entries";
import { readJournal } from "../offline/journal";
import { asFace } from "../offline/newFaces";

export interface LoadedMap {
  map: FaceMap;
  /** The drawing that the map shows, and that the editor goes on with. */
  resumed?: StoredDrawing;
  /** The server was not asked, and may hold something newer. */
  isUnchecked?: boolean;
}

const NO_DRAFT = { drafted_by: null, confidence_url: null, oddities: [] };
export const BLANK_MAP: FaceMap = {
  ...NO_DRAFT,
  state: "uploaded",
  version: 0,
  parent: null,
  document: { regions: [], objects: [] },
  mask_url: null,
  saved_by: null,
  saved_at: null,
  set_aside: [],
};

export async function loadFace(mineId: string, faceId: string): Promise<FaceDetail> {
  const { newFaces } = await readJournal();
  const unsent = unsentFace(faceId, newFaces);
  return unsent ? asFace(unsent) : fetchFace(mineId, serverIdOf(faceId, newFaces));
}

export async function loadMap(mineId: string, faceId: string): Promise<LoadedMap> {
  const { newFaces } = await readJournal();
  const isUnsent = !!unsentFace(faceId, newFaces);
  const map = isUnsent ? BLANK_MAP : await fetchMap(mineId, serverIdOf(faceId, newFaces));
  const isUnchecked = isUnsent || isOffline.get();

  // A map that is in review or accepted is shown as it was signed.
  const resumed = STATES[map.state].isEditable ? await drawingAhead(faceId, map.version) : undefined;
  if (!resumed?.document) return { map, resumed, isUnchecked };
  const document = JSON.parse(resumed.document) as FaceMap["document"];
  return { map: { ...map, ...(resumed.drawing.parent !== map.parent && NO_DRAFT), document }, resumed, isUnchecked };
}
