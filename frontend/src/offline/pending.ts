import { t } from "../language";
import { useStore } from "../ui/Store";
import { type Entries, isSettled, isUnsent, serverIdOf } from "./entries";
import { journal } from "./journal";

/** A face with work that the server lacks, or that waits for the user. */
export interface PendingFace {
  mineId: string;
  faceId: string;
  name: string;
  isOpinion: boolean;
  isUnsent: boolean;
  isInConflict: boolean;
  isRefused: boolean;
  problem: string | undefined;
}

export function pendingFaces({ drawings, newFaces }: Entries): PendingFace[] {
  const photos = newFaces.filter(({ isSent }) => !isSent).map((face) => ({ ...face, faceId: face.id, isUnsent: true }));
  const maps = drawings
    .filter((drawing) => !isSettled(drawing))
    .map((drawing) => ({ ...drawing, name: drawing.faceName, isUnsent: isUnsent(drawing) }));
  const idOf = ({ faceId }: { faceId: string }) => serverIdOf(faceId, newFaces);
  const work = [...photos, ...maps];
  return work
    .filter((item, index) => work.findIndex((other) => idOf(other) === idOf(item)) === index)
    .map((first) => {
      const items = work.filter((item) => idOf(item) === idOf(first));
      const refusal = items.find((item) => item.refusal)?.refusal;
      const isInConflict = items.some((item) => "isInConflict" in item && item.isInConflict);
      return {
        mineId: first.mineId,
        // A face keeps the device's id until the server's has taken its place.
        faceId: "fileName" in first ? first.faceId : idOf(first),
        name: first.name,
        isOpinion: "isOpinion" in first && !!first.isOpinion,
        isUnsent: items.some((item) => item.isUnsent),
        isInConflict,
        isRefused: refusal !== undefined,
        problem: refusal ?? (isInConflict ? t("This map was changed somewhere else. Choose a version.") : undefined),
      };
    });
}

export function usePendingFaces(): PendingFace[] {
  return pendingFaces(useStore(journal));
}
