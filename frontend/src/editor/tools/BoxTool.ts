import { addBox, boxBetween } from "../document/boxEdits";
import { closed, cornersOf } from "../geometry/plane";
import { currentClass } from "../state";
import type { Box, Point } from "../types";
import type { Pointer, Sketch, Tool, ToolHost } from "./tool";

export function boxSketch(box: Box): Sketch {
  const corners = cornersOf(box);
  return { area: corners, lines: [closed(corners)] };
}

/** Idle -> pressed -> dragging -> released or cancelled. */
export class BoxTool implements Tool {
  private start: Point | null = null;
  private box: Box | null = null;

  constructor(private readonly host: ToolHost) {}

  hover(): void {
    this.host.show({ cursor: "crosshair" });
  }

  press({ point }: Pointer): boolean {
    this.start = point;
    return true;
  }

  drag({ point }: Pointer): void {
    if (!this.start) return;
    this.box = boxBetween(this.start, point, this.host.size);
    const colour = currentClass(this.host.state, "objectClasses")?.colour;
    this.host.show({ ...boxSketch(this.box), colour, cursor: "crosshair" });
  }

  release(): void {
    const { box, host } = this;
    const objectClass = currentClass(host.state, "objectClasses");
    this.cancel();
    if (box && objectClass) host.edit((document) => addBox(document, box, objectClass.class_id));
  }

  cancel(): void {
    this.start = this.box = null;
    this.hover();
  }
}
