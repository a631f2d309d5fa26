import { useLocalStorage } from "@mantine/hooks";

import { useUser } from "../account/session";
import type { MapDocument, Pin } from "../editor";

interface Unsent {
  correction?: MapDocument;
  pins?: Pin[];
}

/** A reviewer's correction and comments, which the server gets only with the decision. They outlast a closed tab. */
export function useUnsent(revision: string) {
  const key = `review ${useUser().id} ${revision}`;
  const [unsent, store, forget] = useLocalStorage<Unsent | undefined>({ key, getInitialValueInEffect: false });
  return { ...unsent, change: (part: Unsent) => store((old) => ({ ...old, ...part })), forget };
}
