import type { Icon } from "@tabler/icons-react";

import type { Editor } from "../Editor";
import type { EditorState } from "../state";

export interface Command {
  label: string;
  help: string;
  icon: Icon;
  /** The first is the one shown. Ctrl stands for the Command key too. */
  keys: string[];
  run: (editor: Editor, alt: boolean) => void;
  /** Where given, the key calls this as it goes down and as it comes up, and the button is a toggle. */
  hold?: (editor: Editor, down: boolean, heldMs: number) => void;
  repeats?: boolean;
  enabled?: (state: EditorState) => boolean;
  pressed?: (state: EditorState) => boolean;
}

export function isEnabled(command: Command, state: EditorState): boolean {
  return command.enabled?.(state) ?? true;
}
