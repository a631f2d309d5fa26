import { ALL_COMMANDS, CLASS_KEYS, type Command, isEnabled } from "./commands";
import type { Editor } from "./Editor";
import { classKind, pickable } from "./state";

const TYPING = "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable], [role=menu]";
const DIALOG = "[role=dialog], [role=alertdialog]";
const PRESSABLE = "button, a, input, summary";
const KEY_NAMES: Record<string, string> = { " ": "Space", Escape: "Esc" };

/** Runs commands from the keyboard until the returned function is called. */
export function listenToKeys(editor: Editor, canvas: HTMLElement): () => void {
  const heldSince = new Map<Command, number>();

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.defaultPrevented || isMeantForPage(event, canvas)) return;
    const chord = chordOf(event);
    const { state } = editor;
    const picked = pickable(state, classKind(state))[CLASS_KEYS.indexOf(chord)];
    if (picked && !state.readOnly && !event.altKey) return editor.pickClass(picked.class_id);

    const command = ALL_COMMANDS.find((each) => each.keys.includes(chord) && isEnabled(each, state));
    // Alt with a letter belongs to the browser's menus.
    if (!command || (event.altKey && chord.length === 1)) return;
    event.preventDefault();
    if (event.repeat && !command.repeats) return;
    if (!command.hold) return command.run(editor, event.altKey);
    heldSince.set(command, event.timeStamp);
    command.hold(editor, true, 0);
  };

  const letGo = (command: Command, { timeStamp }: Event) => {
    command.hold?.(editor, false, timeStamp - (heldSince.get(command) ?? 0));
    heldSince.delete(command);
  };
  const onKeyUp = (event: KeyboardEvent) => {
    const command = [...heldSince.keys()].find((each) => each.keys.includes(nameOf(event)));
    if (!command) return;
    event.preventDefault();
    letGo(command, event);
  };

  const listening = new AbortController();
  window.addEventListener("keydown", onKeyDown, { signal: listening.signal });
  window.addEventListener("keyup", onKeyUp, { signal: listening.signal });
  // After Alt+Tab the key comes up in another window.
  window.addEventListener("blur", (event) => heldSince.forEach((_, command) => letGo(command, event)), {
    signal: listening.signal,
  });
  return () => listening.abort();
}

function isMeantForPage(event: KeyboardEvent, canvas: HTMLElement): boolean {
  const { target } = event;
  if (document.querySelector("[aria-modal=true]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest(`${TYPING}, ${DIALOG}`)) return true;
  // Space and Enter press the focused button, unless the pointer has gone back to the photo.
  return ["Space", "Enter"].includes(nameOf(event)) && target.matches(PRESSABLE) && !canvas.matches(":hover");
}

function nameOf({ key }: KeyboardEvent): string {
  return KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

/** Without Ctrl, Shift is not named: keyboards differ in which of ?, + and the digits need it. */
function chordOf(event: KeyboardEvent): string {
  if (!event.ctrlKey && !event.metaKey) return nameOf(event);
  return `Ctrl+${event.shiftKey ? "Shift+" : ""}${nameOf(event)}`;
}
