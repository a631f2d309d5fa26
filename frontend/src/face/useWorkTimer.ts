import { useEffect } from "react";

import type { FaceMap } from "../api/types";
import { can, useMine } from "../app/mine";
import { STATES } from "../faces/states";
import { timeWork } from "../offline/effort";

/** Times this person's work on a map for as long as they can draw on it. Their submission carries the result. */
export function useWorkTimer(faceId: string | undefined, map: FaceMap | undefined): void {
  const round = can(useMine(), "map") && map && STATES[map.state].isEditable ? roundOf(map) : undefined;
  useEffect(() => (faceId && round ? timeWork(faceId, round) : undefined), [faceId, round]);
}

/** Each rejection or reopening starts from a revision of its own. A draft's arrival does not start the work again. */
function roundOf({ state, parent }: FaceMap): string {
  return state === "rejected" || state === "reopened" ? `after ${parent}` : "first";
}
