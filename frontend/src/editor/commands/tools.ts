import {
  type Icon,
  IconBrush,
  IconBucketDroplet,
  IconEraser,
  IconLasso,
  IconLayersUnion,
  IconLineDashed,
  IconMapPin,
  IconMessagePlus,
  IconNote,
  IconPointer,
  IconPolygon,
  IconRectangle,
  IconRipple,
  IconRuler2,
  IconRulerMeasure,
  IconSlice,
  IconStairs,
  IconBuildingTunnel,
  IconWand,
} from "@tabler/icons-react";

import { t } from "../../language";
import { canUse, type ToolName } from "../state";
import type { Command } from "./command";

function tool(name: ToolName, key: string, icon: Icon, label: string, help: string): Command {
  return {
    label,
    help,
    icon,
    keys: [key],
    run: (editor) => editor.chooseTool(name),
    enabled: (state) => canUse(state, name),
    pressed: (state) => state.tool === name && !state.panning,
  };
}

export const TOOLS: Record<ToolName, Command> = {
  select: tool(
    "select",
    "V",
    IconPointer,
    t("Select"),
    t("Click a shape, and again for what lies beneath. Drag a contact, and both sides follow."),
  ),
  strokes: tool(
    "strokes",
    "S",
    IconWand,
    t("Strokes"),
    t("Scribble on each rock type, and the face fills in. Each further stroke corrects it."),
  ),
  outline: tool(
    "outline",
    "O",
    IconBuildingTunnel,
    t("Face outline"),
    t("Draw round the face. Domains stay inside the outline."),
  ),
  contact: tool(
    "contact",
    "C",
    IconSlice,
    t("Contact"),
    t("Draw a line right across the face, or up to another contact. Then fill each side."),
  ),
  fill: tool(
    "fill",
    "G",
    IconBucketDroplet,
    t("Fill"),
    t("Tap between contacts to give that area the current domain."),
  ),
  vein: tool("vein", "W", IconRipple, t("Vein"), t("Set the width, and draw along the middle of the vein.")),
  polygon: tool(
    "polygon",
    "P",
    IconPolygon,
    t("Polygon"),
    t("Click round a domain, or drag to draw it freehand. The new shape cuts older ones."),
  ),
  brush: tool("brush", "B", IconBrush, t("Brush"), t("Paint with the current domain.")),
  eraser: tool("eraser", "E", IconEraser, t("Eraser"), t("Rub out domains, which leaves the ground unmapped.")),
  merge: tool(
    "merge",
    "M",
    IconLayersUnion,
    t("Merge"),
    t("Tap the region to keep, then each neighbour to join to it."),
  ),
  box: tool("box", "R", IconRectangle, t("Box"), t("Drag a box round something that hides the rock.")),
  object: tool("object", "T", IconLasso, t("Object outline"), t("Click or drag round something that hides the rock.")),
  fault: tool("fault", "U", IconStairs, t("Fault"), t("Draw along the fault, then give its dip and dip direction.")),
  joint: tool(
    "joint",
    "J",
    IconLineDashed,
    t("Joint"),
    t("Draw along the joint, then give its dip and dip direction."),
  ),
  channel: tool(
    "channel",
    "K",
    IconRuler2,
    t("Channel sample"),
    t("Draw it from its start to its end. To count in the grade, it must keep to one domain."),
  ),
  sample: tool("sample", "X", IconMapPin, t("Point sample"), t("Tap where the sample was taken.")),
  note: tool("note", "N", IconNote, t("Note"), t("Tap where the note belongs.")),
  comment: tool("comment", "I", IconMessagePlus, t("Pin a comment"), t("Tap where the geologist should look.")),
  measure: tool(
    "measure",
    "/",
    IconRulerMeasure,
    t("Measure"),
    t("Tap a vein for its apparent width there, or drag from point to point. The face must be placed."),
  ),
};
