import { useSyncExternalStore } from "react";

import type { Store } from "../ui/Store";

/** One plain value of a store, so that the editor is not drawn again each time that the journal is written. */
export function useSelected<Value, Part extends string | boolean | undefined>(
  store: Store<Value>,
  select: (value: Value) => Part,
): Part {
  return useSyncExternalStore(store.subscribe, () => select(store.get()));
}
