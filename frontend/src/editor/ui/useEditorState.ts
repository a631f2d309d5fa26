import { useSyncExternalStore } from "react";

import type { Editor } from "../Editor";
import type { EditorState } from "../state";

export function useEditorState(editor: Editor): EditorState {
  return useSyncExternalStore(editor.stateChanged.listen, () => editor.state);
}
