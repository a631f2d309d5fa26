import type { Point } from "../types";
import { INK, PAPER } from "./palette";
import type { View } from "./scene";

const DASHES = [6, 6];
const HATCH = 12;
const LINE_HEIGHT = 17;

/** Draws shapes that are given in photo pixels, with widths and lettering in screen pixels. */
export class Pen {
  constructor(
    readonly context: OffscreenCanvasRenderingContext2D,
    readonly view: View,
  ) {
    context.scale(view.pixelRatio, view.pixelRatio);
    Object.assign(context, { font: "12px system-ui, sans-serif", textBaseline: "middle", lineJoin: "bevel" });
  }

  onScreen([x, y]: Point): Point {
    const { area, resolution } = this.view;
    return [(x - area[0]) / resolution, (y - area[1]) / resolution];
  }

  /** Adds to a path, leaving out the vertices that are within a screen pixel of the last. */
  trace(path: Path2D, coordinates: ArrayLike<number>, isClosed: boolean): Path2D {
    const [[left, top], scale] = [this.view.area, 1 / this.view.resolution];
    let [lastX, lastY] = [NaN, NaN];
    for (let index = 0; index < coordinates.length; index += 2) {
      const x = ((coordinates[index] ?? 0) - left) * scale;
      const y = ((coordinates[index + 1] ?? 0) - top) * scale;
      if (Math.abs(x - lastX) + Math.abs(y - lastY) < 1) continue;
      if (index === 0) path.moveTo(x, y);
      else path.lineTo(x, y);
      [lastX, lastY] = [x, y];
    }
    if (isClosed) path.closePath();
    return path;
  }

  path(points: Point[], isClosed: boolean): Path2D {
    return this.trace(new Path2D(), points.flat(), isClosed);
  }

  fill(path: Path2D, style: string | CanvasPattern): void {
    this.context.fillStyle = style;
    this.context.fill(path, "evenodd");
  }

  /** On a dark casing, which shows on pale and dark rock alike, and covers the dashes of a region across the contact. */
  line(path: Path2D, colour: string, width: number, dashed = false): void {
    const { context } = this;
    Object.assign(context, { strokeStyle: INK, lineWidth: width + 1.5 }).stroke(path);
    context.setLineDash(dashed ? DASHES : []);
    Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke(path);
    context.setLineDash([]);
  }

  hatch(path: Path2D, colour: string): void {
    const tile = new OffscreenCanvas(HATCH, HATCH);
    const lines = tile.getContext("2d");
    if (lines) Object.assign(lines, { strokeStyle: colour }).stroke(new Path2D(`M0 ${HATCH}L${HATCH} 0`));
    this.fill(path, this.context.createPattern(tile, "repeat") ?? "transparent");
  }

  /** From its top left corner, on screen. */
  caption(text: string, [x, y]: Point): void {
    const { context } = this;
    context.fillStyle = "rgba(17, 17, 17, 0.8)";
    context.fillRect(x, y, context.measureText(text).width + 8, LINE_HEIGHT);
    context.fillStyle = PAPER;
    context.fillText(text, x + 4, y + LINE_HEIGHT / 2 + 1);
  }
}
