import { t } from "../language";
import { useStore } from "../ui/Store";
import { isSettled, isUnsent, serverIdOf } from "./entries";
import { type Entries, journal } from "./journal";

/** A face with work that the server lacks, or that waits for the user. */
export interface PendingFace {
  mineId: string;
  faceId: string;
  name: string;
  isUnsent: boolean;
  problem?: string;
}

export function pendingFaces({ drawings, newFaces }: Entries): PendingFace[] {
  const faces = new Map<string, PendingFace>();
  for (const { id, mineId, name, isSent, refusal } of newFaces) {
    if (!isSent) faces.set(serverIdOf(id, newFaces), { mineId, faceId: id, name, isUnsent: true, problem: refusal });
  }
  for (const drawing of drawings.filter((each) => !isSettled(each))) {
    const faceId = serverIdOf(drawing.faceId, newFaces);
    const face = faces.get(faceId) ?? { mineId: drawing.mineId, faceId, name: drawing.faceName, isUnsent: false };
    const conflict = drawing.isInConflict ? t("This map was changed somewhere else. Choose a version.") : undefined;
    const problem = face.problem ?? drawing.refusal ?? conflict;
    faces.set(faceId, { ...face, isUnsent: face.isUnsent || isUnsent(drawing), problem });
  }
  return [...faces.values()];
}

export function usePendingFaces(): PendingFace[] {
  return pendingFaces(useStore(journal));
}
