import type { EditorClass, Mark } from "../types";

export const INK = "#111";
export const PAPER = "#fff";
export const FORECAST_COLOUR = "#f783ff";
export const UNKNOWN_COLOUR = "#888888";

export const MARK_COLOURS: Record<Mark["kind"] | "comment", string> = {
  contact: PAPER,
  fault: "#ff6b6b",
  joint: "#74c0fc",
  channel: "#ffd43b",
  sample: "#ffd43b",
  note: PAPER,
  comment: "#fa5252",
};

export function classOf(classes: EditorClass[], classId: number): EditorClass | undefined {
  return classes.find((entry) => entry.class_id === classId);
}
