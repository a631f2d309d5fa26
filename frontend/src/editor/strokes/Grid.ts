import { clamp, edgesOf } from "../geometry/plane";
import type { Point, Size } from "../types";

/** The shape of a raster that covers the whole photo. Its squares are numbered row by row. */
export class Grid {
  readonly count: number;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.count = width * height;
  }

  at([x, y]: Point, photo: Size): number {
    const column = clamp(Math.floor((x * this.width) / photo.width), 0, this.width - 1);
    return clamp(Math.floor((y * this.height) / photo.height), 0, this.height - 1) * this.width + column;
  }

  centreOf(square: number): Point {
    return [(square % this.width) + 0.5, Math.floor(square / this.width) + 0.5];
  }

  /** The side of a square, in photo pixels. */
  pitch(photo: Size): number {
    return Math.sqrt((photo.width * photo.height) / this.count);
  }

  forNeighbours(square: number, visit: (neighbour: number) => void): void {
    const column = square % this.width;
    if (column > 0) visit(square - 1);
    if (column < this.width - 1) visit(square + 1);
    if (square >= this.width) visit(square - this.width);
    if (square < this.count - this.width) visit(square + this.width);
  }

  /** The starts and all that can be reached from them. `enter` must agree to each square once at most. */
  flood(starts: number[], enter: (square: number) => boolean): number[] {
    const reached = starts.filter(enter);
    const visit = (neighbour: number) => enter(neighbour) && reached.push(neighbour);
    for (const square of reached) this.forNeighbours(square, visit);
    return reached;
  }

  /** Sets the squares whose centres the rings wind round. The rings are in photo pixels. */
  fill(raster: Uint8Array, rings: Point[][], photo: Size, value: number): void {
    const [across, down] = [this.width / photo.width, this.height / photo.height];
    const crossings: { square: number; turn: number }[] = [];
    for (const [from, to] of rings.flatMap(edgesOf)) {
      const turn = Math.sign(to[1] - from[1]);
      const [[x0, y0], [x1, y1]] = turn > 0 ? [from, to] : [to, from];
      for (let row = Math.ceil(y0 * down - 0.5); row + 0.5 < y1 * down; row++) {
        const x = x0 + (((row + 0.5) / down - y0) * (x1 - x0)) / (y1 - y0);
        crossings.push({ square: row * this.width + Math.ceil(x * across - 0.5), turn });
      }
    }
    let [start, winding] = [0, 0];
    for (const { square, turn } of crossings.sort((a, b) => a.square - b.square)) {
      if (winding !== 0) raster.fill(value, start, square);
      [start, winding] = [square, winding + turn];
    }
  }
}
