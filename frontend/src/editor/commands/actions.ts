import {
  IconArrowBackUp,
  IconArrowForwardUp,
  IconArrowsMaximize,
  IconArrowsMinimize,
  IconArrowsHorizontal,
  IconBackspace,
  IconFocus2,
  IconCheck,
  IconEyeOff,
  IconHandFinger,
  IconHandStop,
  IconHelp,
  IconLayersSubtract,
  IconLayoutColumns,
  IconMagnet,
  IconMaximize,
  IconTexture,
  IconTrash,
  IconX,
  IconZoomIn,
  IconZoomOut,
} from "@tabler/icons-react";

import { t } from "../../language";
import type { Editor } from "../Editor";
import { canUse, type EditorState, hasSelection, traitsOf } from "../state";
import type { Command } from "./command";

/** A key that stays down longer than this was held, not tapped. */
const TAP_MS = 300;
const WIDTH_STEP = 1.25;

type Switch = "panning" | "snapping" | "fingerDraws" | "overlaysHidden" | "neighboursShown";

function flip(editor: Editor, name: Switch): void {
  editor.update({ [name]: !editor.state[name] });
}

function toggle(name: Switch): Pick<Command, "run" | "pressed"> {
  return { run: (editor) => flip(editor, name), pressed: (state) => state[name] };
}

const canSubtract = ({ tool }: EditorState) => tool === "polygon" || tool === "brush" || tool === "vein";
const hasWidth = ({ tool }: EditorState) => traitsOf(tool).width !== undefined;

export const ACTIONS = {
  pan: {
    label: t("Pan"),
    help: t("Hold the key and drag to move the photo. So do a finger, and the middle and right buttons."),
    icon: IconHandStop,
    keys: ["Space"],
    ...toggle("panning"),
    hold: (editor, panning) => editor.update({ panning }),
  },
  subtract: {
    label: t("Subtract"),
    help: t("Hold the key as you close a polygon to cut a hole, which stays unmapped."),
    icon: IconLayersSubtract,
    keys: ["Alt"],
    run: (editor) => {
      const subtracting = !editor.state.subtracting;
      if (!canSubtract(editor.state)) editor.chooseTool("polygon");
      editor.update({ subtracting });
    },
    hold: (editor, down) => editor.update({ subtracting: down && canSubtract(editor.state) }),
    enabled: (state) => canUse(state, "polygon"),
    pressed: (state) => state.subtracting,
  },
  fillRest: {
    label: t("Fill the rest"),
    help: t("Give all that is still unmapped the current domain."),
    icon: IconTexture,
    keys: ["F"],
    run: (editor) => editor.fillRest(),
    enabled: (state) => canUse(state, "fill"),
  },
  snap: {
    label: t("Snap"),
    help: t("Whether points cling to contacts, to the outline and to the border."),
    icon: IconMagnet,
    keys: ["L"],
    ...toggle("snapping"),
    enabled: (state) => !state.readOnly,
  },
  finger: {
    label: t("Draw with a finger"),
    help: t("For a tablet with no pen. Two fingers still pan and zoom."),
    icon: IconHandFinger,
    keys: ["D"],
    ...toggle("fingerDraws"),
    enabled: (state) => !state.readOnly,
  },
  finish: {
    label: t("Finish shape"),
    help: t("So does a double click, or a click on a polygon's first point."),
    icon: IconCheck,
    keys: ["Enter"],
    run: (editor, alt) => editor.tool.finish?.(alt),
    enabled: (state) => state.canFinish,
  },
  dropPoint: {
    label: t("Remove last point"),
    help: t("Step back while drawing a polygon or a line."),
    icon: IconBackspace,
    keys: ["Backspace"],
    run: (editor) => editor.tool.dropLastPoint?.(),
    enabled: (state) => state.pointsPlaced > 0,
  },
  cancel: {
    label: t("Cancel drawing"),
    help: t("Drop the shape or the drag under way, and the selection."),
    icon: IconX,
    keys: ["Esc"],
    run: (editor) => editor.cancel(),
  },
  narrower: {
    label: t("Narrower"),
    help: t("The width of the vein, the brush or the eraser."),
    icon: IconArrowsMinimize,
    keys: ["[", ","],
    repeats: true,
    run: (editor) => editor.changeWidth((width) => width / WIDTH_STEP),
    enabled: hasWidth,
  },
  wider: {
    label: t("Wider"),
    help: t("The width of the vein, the brush or the eraser."),
    icon: IconArrowsMaximize,
    keys: ["]", "."],
    repeats: true,
    run: (editor) => editor.changeWidth((width) => width * WIDTH_STEP),
    enabled: hasWidth,
  },
  delete: {
    label: t("Delete selection"),
    help: t("Delete the selected shape. Click one of a region's vertices first to remove only that."),
    icon: IconTrash,
    keys: ["Delete", "Backspace"],
    run: (editor) => editor.deleteSelection(),
    enabled: (state) => !state.readOnly && hasSelection(state),
  },
  undo: {
    label: t("Undo"),
    help: t("Take back the last change."),
    icon: IconArrowBackUp,
    keys: ["Ctrl+Z"],
    repeats: true,
    run: (editor) => editor.undo(),
    enabled: (state) => !state.readOnly && state.history.past.length + state.pointsPlaced > 0,
  },
  redo: {
    label: t("Redo"),
    help: t("Make it again."),
    icon: IconArrowForwardUp,
    keys: ["Ctrl+Shift+Z", "Ctrl+Y"],
    repeats: true,
    run: (editor) => editor.redo(),
    enabled: (state) => !state.readOnly && state.history.future.length > 0,
  },
  hide: {
    label: t("Hide overlays"),
    help: t("Hold the key for a look at the clean photo, or tap it to switch."),
    icon: IconEyeOff,
    keys: ["H"],
    ...toggle("overlaysHidden"),
    hold: (editor, down, heldMs) => (down || heldMs > TAP_MS) && flip(editor, "overlaysHidden"),
  },
  previous: {
    label: t("Compare with its neighbours"),
    help: t(
      "Show the heading's previous face, whose map can be your starting point. A reviewer sees the next one too.",
    ),
    icon: IconLayoutColumns,
    keys: ["A"],
    ...toggle("neighboursShown"),
    enabled: (state) => (state.previous ?? state.next) !== null,
  },
  swipe: {
    label: t("Swipe"),
    help: t("Drag a line across the face, between the clean photo and the map."),
    icon: IconArrowsHorizontal,
    keys: ["Z"],
    run: (editor) => editor.update({ swipe: editor.state.swipe === null ? 50 : null }),
    pressed: (state) => state.swipe !== null,
  },
  nextStop: {
    label: t("Next place to check"),
    help: t(
      "Step through the doubtful regions, flagged objects and departures from the forecast, or a reviewer's comments.",
    ),
    icon: IconFocus2,
    keys: ["Q"],
    run: (editor) => editor.goToNextStop(),
    enabled: (state) => state.stops.length > 0,
  },
  zoomIn: {
    label: t("Zoom in"),
    help: t("Or scroll, or pinch."),
    icon: IconZoomIn,
    keys: ["+", "="],
    repeats: true,
    run: (editor) => editor.zoomed.emit("in"),
  },
  zoomOut: {
    label: t("Zoom out"),
    help: t("Or scroll, or pinch."),
    icon: IconZoomOut,
    keys: ["-"],
    repeats: true,
    run: (editor) => editor.zoomed.emit("out"),
  },
  fit: {
    label: t("Fit photo"),
    help: t("Show the whole face."),
    icon: IconMaximize,
    keys: ["0"],
    run: (editor) => editor.zoomed.emit("fit"),
  },
  help: {
    label: t("Help"),
    help: t("Open this sheet."),
    icon: IconHelp,
    keys: ["?"],
    run: (editor) => editor.update({ helpOpen: true }),
  },
} satisfies Record<string, Command>;
