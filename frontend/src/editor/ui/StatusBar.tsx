import { Text } from "@mantine/core";

import { classOf } from "../canvas/styles";
import { type Command, COMMANDS } from "../commands";
import type { Editor } from "../Editor";
import { canDraw, currentClass, type EditorState, selectedBox, selectedRegion } from "../state";
import { CommandButton } from "./CommandButton";
import classes from "./editor.module.css";
import { useEditorState } from "./useEditorState";

const WHILE_DRAWING: Command[] = [COMMANDS.close, COMMANDS.dropPoint, COMMANDS.cancel];
const ZOOM: Command[] = [COMMANDS.zoomOut, COMMANDS.zoomIn, COMMANDS.fit];

export function StatusBar({ editor }: { editor: Editor }) {
  const state = useEditorState(editor);
  return (
    <div className={classes.status}>
      <Text size="sm" c="dark.1" lh={1.3} flex={1} lineClamp={2} aria-live="polite" data-testid="map-hint">
        {hintFor(state)}
      </Text>
      {[...(state.pointsPlaced > 0 ? WHILE_DRAWING : []), ...ZOOM].map((command) => (
        <CommandButton key={command.label} editor={editor} command={command} tooltip="top" />
      ))}
    </div>
  );
}

function hintFor(state: EditorState): string {
  if (state.panning) return "Drag to move the photo.";
  if (state.tool === "box") return `Drag a box round the ${currentClass(state, "objectClasses")?.name}.`;
  if (state.tool === "select") return selectionHint(state);
  if (state.pointsPlaced >= 3) return "Press Enter, double-click or click the first point to close.";
  if (state.subtracting) return "Click round the area to leave unmapped.";
  return `Click round the ${currentClass(state, "domains")?.name}.`;
}

function selectionHint(state: EditorState): string {
  const [region, object] = [selectedRegion(state), selectedBox(state)];
  const describe = (name: string, advice: string) => (state.readOnly ? name : `${name}: ${advice}`);
  if (region) {
    const advice = state.selection?.vertex
      ? "drag this vertex, or press Delete to remove it."
      : "drag a vertex or an edge to move the contact, or pick another domain.";
    return describe(classOf(state.domains, region.class_id).name, advice);
  }
  if (object) {
    const advice = "drag the box or its sides, or pick another class.";
    return describe(classOf(state.objectClasses, object.class_id).name, advice);
  }
  if (state.readOnly) return "This map is read-only. Drag to move the photo, and scroll to zoom.";
  if (!canDraw(state, "domains")) return "Drag to move the photo, and scroll to zoom.";
  if (state.history.present.regions.length > 0) return "Click a region or a box to change it, or press P to draw.";
  return "Press P and click round a domain to start the map.";
}
