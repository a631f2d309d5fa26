/** An editor with no screen, worked as a pointer would. */
import { Editor } from "../Editor";
import { NO_AIDS, type Settings, type ToolName } from "../state";
import type { Pointer } from "../tools/tool";
import type { MapDocument, Point } from "../types";
import { SIZE } from "./shapes";

export const CLASSES = [1, 2, 3].map((id) => ({
  class_id: id,
  name: `Class ${id}`,
  colour: "#123456",
  retired: false,
}));
export const SETTINGS: Settings = {
  ...NO_AIDS,
  domains: CLASSES,
  objectClasses: CLASSES,
  maskUrl: null,
  drafted: false,
  signed: false,
  readOnly: false,
};

/** At ten screen pixels to one of the photo, the pointer reaches one photo pixel. */
export const at = (point: Point, alt = false): Pointer => ({ point, resolution: 0.1, alt });

export function open(document: MapDocument) {
  const editor = new Editor(SIZE, document, SETTINGS);
  const saved: MapDocument[] = [];
  editor.documentChanged.listen((changed) => saved.push(changed));
  const click = (...points: Point[]) => points.forEach((point) => editor.tool.click?.(at(point)));
  const hold = (...path: Point[]) => path.forEach((point, index) => editor.tool[index ? "drag" : "press"]?.(at(point)));
  const drag = (...path: Point[]) => {
    hold(...path);
    editor.tool.release?.();
  };
  const use = (tool: ToolName, classId?: number) => {
    editor.chooseTool(tool);
    if (classId) editor.pickClass(classId);
  };
  return { editor, saved, click, hold, drag, use, map: () => editor.state.history.present };
}
