import type { ToolName } from "../state";
import { BoxTool } from "./BoxTool";
import { BrushTool, paintBrush } from "./BrushTool";
import { CommentTool } from "./CommentTool";
import { FillTool } from "./FillTool";
import { MarkTool } from "./MarkTool";
import { MeasureTool } from "./MeasureTool";
import { MergeTool } from "./MergeTool";
import { markedLine, OBJECT_OUTLINE, OUTLINE, POLYGON, VEIN } from "./paths";
import { PathTool } from "./PathTool";
import { SCRIBBLE } from "./scribbling";
import { SelectTool } from "./SelectTool";
import type { Tool, ToolHost } from "./tool";

export function toolsFor(host: ToolHost): Record<ToolName, Tool> {
  return {
    select: new SelectTool(host),
    strokes: new BrushTool(host, SCRIBBLE),
    outline: new PathTool(host, OUTLINE),
    contact: new PathTool(host, markedLine("contact")),
    fill: new FillTool(host),
    vein: new PathTool(host, VEIN),
    polygon: new PathTool(host, POLYGON),
    brush: new BrushTool(host, paintBrush(false)),
    eraser: new BrushTool(host, paintBrush(true)),
    merge: new MergeTool(host),
    box: new BoxTool(host),
    object: new PathTool(host, OBJECT_OUTLINE),
    fault: new PathTool(host, markedLine("fault")),
    joint: new PathTool(host, markedLine("joint")),
    channel: new PathTool(host, markedLine("channel")),
    sample: new MarkTool(host, "sample"),
    note: new MarkTool(host, "note"),
    comment: new CommentTool(host),
    measure: new MeasureTool(host),
  };
}
