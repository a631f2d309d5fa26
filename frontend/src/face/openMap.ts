import { isConflict } from "../api/errors";
import type { FaceDetail, FaceMap } from "../api/types";
import { notifyProblem } from "../ui/notify";

/** What the parts of the face page share. */
export interface OpenMap {
  mineId: string;
  face: FaceDetail;
  /** As it was loaded. The editor holds the changes since. */
  map: FaceMap;
  /** Puts a map from the server in the editor, in the place of this one. */
  replace: (map: FaceMap) => void;
  /** Loads the map again, with whatever the journal holds of it. */
  reload: () => void;
}

/** Says why a step was refused. Where somebody else had moved the face on, shows it as it is now. */
export function explainRefusal({ reload }: OpenMap, error: Error): void {
  notifyProblem(error);
  if (isConflict(error)) reload();
}
