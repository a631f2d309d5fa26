import { bandRound } from "../geometry/band";
import type { Point } from "../types";
import { paintColour, paintOrSubtract } from "./paths";
import type { Pointer, Tool, ToolHost } from "./tool";
import { Trail } from "./Trail";

export interface BrushKind {
  width: (host: ToolHost, pointer: Pointer) => number;
  colour: (host: ToolHost, pointer: Pointer) => string | undefined;
  complete: (host: ToolHost, path: Point[], width: number, pointer: Pointer) => void;
}

export function paintBrush(erases: boolean): BrushKind {
  return {
    width: ({ state }) => state.widths.brush,
    colour: (host, { alt }) => paintColour(host, erases || alt),
    complete: (host, path, width, { alt }) => paintOrSubtract(host, bandRound(path, width), erases || alt),
  };
}

/** Idle -> pressed -> dragging -> released or cancelled. A press alone is a dab. */
export class BrushTool implements Tool {
  private trail: Trail | null = null;

  constructor(
    private readonly host: ToolHost,
    private readonly kind: BrushKind,
  ) {}

  hover(pointer: Pointer): void {
    const { host, kind } = this;
    const band = { points: this.trail?.points ?? [pointer.point], width: kind.width(host, pointer) };
    host.show({ band, colour: kind.colour(host, pointer), cursor: "crosshair" });
  }

  press(pointer: Pointer): boolean {
    this.trail = new Trail(pointer);
    return true;
  }

  drag(pointer: Pointer): void {
    this.trail?.points.push(pointer.point);
    this.hover(pointer);
  }

  release(): void {
    const { host, kind, trail } = this;
    this.cancel();
    if (trail) kind.complete(host, trail.simplified(), kind.width(host, trail.start), trail.start);
  }

  cancel(): void {
    this.trail = null;
    this.host.show({ cursor: "crosshair" });
  }
}
