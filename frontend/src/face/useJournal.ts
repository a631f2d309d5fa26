import { useSyncExternalStore } from "react";

import { type Entries, unsentFace } from "../offline/entries";
import { journal } from "../offline/journal";

/** One plain value from the journal, so that the editor is not drawn again each time that it is written. */
export function useJournal<Part extends string | boolean | undefined>(select: (entries: Entries) => Part): Part {
  return useSyncExternalStore(journal.subscribe, () => select(journal.get()));
}

export function useIsUnsent(faceId: string): boolean {
  return useJournal(({ newFaces }) => !!unsentFace(faceId, newFaces));
}
