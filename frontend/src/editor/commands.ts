/** Everything that has a key. The keyboard, the buttons and the help sheet all read this one table. */
import {
  type Icon,
  IconArrowBackUp,
  IconArrowForwardUp,
  IconBackspace,
  IconBucketDroplet,
  IconCheck,
  IconEraser,
  IconEyeOff,
  IconHandStop,
  IconHelp,
  IconMaximize,
  IconPointer,
  IconPolygon,
  IconRectangle,
  IconTrash,
  IconX,
  IconZoomIn,
  IconZoomOut,
} from "@tabler/icons-react";

import type { Editor } from "./Editor";
import { canDraw, type EditorState, selectedBox, selectedRegion, type ToolName } from "./state";

export interface Command {
  label: string;
  help: string;
  icon: Icon;
  /** The first is the one shown. Ctrl stands for the Command key too. */
  keys: string[];
  run: (editor: Editor, alt: boolean) => void;
  /** Where given, the key acts only while it is down, and the button is a toggle. */
  hold?: (editor: Editor, down: boolean) => void;
  repeats?: boolean;
  enabled?: (state: EditorState) => boolean;
  pressed?: (state: EditorState) => boolean;
}

function toolCommand(tool: ToolName): Pick<Command, "run" | "pressed"> {
  return { run: (editor) => editor.chooseTool(tool), pressed: (state) => state.tool === tool && !state.panning };
}

export const COMMANDS = {
  select: {
    label: "Select",
    help: "Click a region or a box; click again for what lies beneath. Drag its vertices, edges or corners.",
    icon: IconPointer,
    keys: ["V"],
    ...toolCommand("select"),
  },
  polygon: {
    label: "Polygon",
    help: "Click round a domain. Points cling to contacts and to the border. The new shape cuts older ones.",
    icon: IconPolygon,
    keys: ["P"],
    enabled: (state) => canDraw(state, "domains"),
    ...toolCommand("polygon"),
  },
  box: {
    label: "Box",
    help: "Drag a box round something that hides the rock.",
    icon: IconRectangle,
    keys: ["R"],
    enabled: (state) => canDraw(state, "objectClasses"),
    ...toolCommand("box"),
  },
  pan: {
    label: "Pan",
    help: "Hold the key and drag to move the photo.",
    icon: IconHandStop,
    keys: ["Space"],
    run: (editor) => editor.update({ panning: !editor.state.panning }),
    hold: (editor, panning) => editor.update({ panning }),
    pressed: (state) => state.panning,
  },
  subtract: {
    label: "Subtract",
    help: "Hold the key as you close a polygon to leave its area unmapped.",
    icon: IconEraser,
    keys: ["Alt"],
    run: (editor) => {
      const subtracting = !editor.state.subtracting;
      editor.chooseTool("polygon");
      editor.update({ subtracting });
    },
    hold: (editor, down) => editor.update({ subtracting: down && editor.state.tool === "polygon" }),
    enabled: (state) => canDraw(state, "domains"),
    pressed: (state) => state.subtracting,
  },
  fillRest: {
    label: "Fill the rest",
    help: "Give all that is still unmapped the current domain.",
    icon: IconBucketDroplet,
    keys: ["F"],
    run: (editor) => editor.fillRest(),
    enabled: (state) => canDraw(state, "domains"),
  },
  close: {
    label: "Close polygon",
    help: "So does a double click, or a click on the first point.",
    icon: IconCheck,
    keys: ["Enter"],
    run: (editor, alt) => editor.tools.polygon.close(alt),
    enabled: (state) => state.pointsPlaced >= 3,
  },
  dropPoint: {
    label: "Remove last point",
    help: "Step back while drawing a polygon.",
    icon: IconBackspace,
    keys: ["Backspace"],
    run: (editor) => editor.tools.polygon.dropLastPoint(),
    enabled: (state) => state.pointsPlaced > 0,
  },
  cancel: {
    label: "Cancel drawing",
    help: "Drop the polygon or the drag under way, and the selection.",
    icon: IconX,
    keys: ["Esc"],
    run: (editor) => editor.cancel(),
  },
  delete: {
    label: "Delete selection",
    help: "Delete the selected region or box. Click one of its vertices first to remove only that.",
    icon: IconTrash,
    keys: ["Delete", "Backspace"],
    run: (editor) => editor.deleteSelection(),
    enabled: (state) => !state.readOnly && (selectedRegion(state) ?? selectedBox(state)) !== undefined,
  },
  undo: {
    label: "Undo",
    help: "Take back the last change.",
    icon: IconArrowBackUp,
    keys: ["Ctrl+Z"],
    repeats: true,
    run: (editor) => editor.undo(),
    enabled: (state) => !state.readOnly && state.history.past.length + state.pointsPlaced > 0,
  },
  redo: {
    label: "Redo",
    help: "Make it again.",
    icon: IconArrowForwardUp,
    keys: ["Ctrl+Shift+Z", "Ctrl+Y"],
    repeats: true,
    run: (editor) => editor.redo(),
    enabled: (state) => !state.readOnly && state.history.future.length > 0,
  },
  hide: {
    label: "Hide overlays",
    help: "Show the bare photo, or bring the map back.",
    icon: IconEyeOff,
    keys: ["H"],
    run: (editor) => editor.update({ overlaysHidden: !editor.state.overlaysHidden }),
    pressed: (state) => state.overlaysHidden,
  },
  zoomIn: {
    label: "Zoom in",
    help: "Or scroll, or pinch.",
    icon: IconZoomIn,
    keys: ["+", "="],
    repeats: true,
    run: (editor) => editor.zoomed.emit("in"),
  },
  zoomOut: {
    label: "Zoom out",
    help: "Or scroll, or pinch.",
    icon: IconZoomOut,
    keys: ["-"],
    repeats: true,
    run: (editor) => editor.zoomed.emit("out"),
  },
  fit: {
    label: "Fit photo",
    help: "Show the whole face.",
    icon: IconMaximize,
    keys: ["0"],
    run: (editor) => editor.zoomed.emit("fit"),
  },
  help: {
    label: "Help",
    help: "Open this sheet.",
    icon: IconHelp,
    keys: ["?"],
    run: (editor) => editor.update({ helpOpen: true }),
  },
} satisfies Record<string, Command>;

export const ALL_COMMANDS: Command[] = Object.values(COMMANDS);

/** The keys that pick a domain or an object class, in the order of the list. */
export const CLASS_KEYS = [..."123456789"];

export function isEnabled(command: Command, state: EditorState): boolean {
  return command.enabled?.(state) ?? true;
}
