import simplify from "simplify-js";

import type { Point } from "../types";
import type { Pointer } from "./tool";

/** Screen pixels by which a freehand line may be straightened. */
const TREMOR = 0.8;

/** Where the pointer has been since it was pressed. */
export class Trail {
  readonly points: Point[];

  constructor(readonly start: Pointer) {
    this.points = [start.point];
  }

  get hasMoved(): boolean {
    return this.points.length > 1;
  }

  simplified(): Point[] {
    const points = this.points.map(([x, y]) => ({ x, y }));
    return simplify(points, TREMOR * this.start.resolution, true).map(({ x, y }) => [x, y]);
  }
}
