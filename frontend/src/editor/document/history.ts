import type { MapDocument } from "../types";

/** Whole documents are cheap to keep: they share every shape that an edit left alone. */
const MAX_UNDO_STEPS = 500;

export interface History {
  past: MapDocument[];
  present: MapDocument;
  future: MapDocument[];
}

export function startHistory(present: MapDocument): History {
  return { past: [], present, future: [] };
}

export function record(history: History, present: MapDocument): History {
  if (present === history.present) return history;
  return { past: [...history.past, history.present].slice(-MAX_UNDO_STEPS), present, future: [] };
}

/** Changes the last step instead of adding one, as each letter of a note does. */
export function amend(history: History, present: MapDocument): History {
  return present === history.present ? history : { ...history, present, future: [] };
}

export function undo(history: History): History {
  const present = history.past.at(-1);
  if (!present) return history;
  return { past: history.past.slice(0, -1), present, future: [history.present, ...history.future] };
}

export function redo(history: History): History {
  const [present, ...future] = history.future;
  if (!present) return history;
  return { past: [...history.past, history.present], present, future };
}
