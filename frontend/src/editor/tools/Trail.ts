import { simplified } from "../geometry/simplify";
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
    return simplified(this.points, TREMOR * this.start.resolution);
  }
}
