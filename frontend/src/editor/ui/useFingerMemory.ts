import { useLocalStorage } from "@mantine/hooks";
import { useEffect, useEffectEvent } from "react";

import type { Editor } from "../Editor";

/** A tablet that has no pen for one face has none for the next. */
export function useFingerMemory(editor: Editor): void {
  const [remembered, remember] = useLocalStorage({
    key: "lithoface.fingerDraws",
    defaultValue: false,
    getInitialValueInEffect: false,
    sync: false,
  });
  const recall = useEffectEvent(() => editor.update({ fingerDraws: remembered }));
  const record = useEffectEvent(() => {
    if (editor.state.fingerDraws !== remembered) remember(editor.state.fingerDraws);
  });
  useEffect(() => {
    recall();
    return editor.stateChanged.listen(() => record());
  }, [editor]);
}
