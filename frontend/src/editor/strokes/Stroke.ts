import simplify from "simplify-js";
import { bandRound } from "../geometry/band";
import { clipToPhoto } from "../geometry/clip";
import type { Point, Size } from "../types";

/** In photo pixels. */
export interface Stroke {
  classId: number;
  points: Point[];
  width: number;
}

export function simplified(line: Point[], tolerance: number): Point[] {
  const points = line.map(([x, y]) => ({ x, y }));
  return simplify(points, tolerance, true).map(({ x, y }) => [x, y]);
}

/** A ring that may cross itself. It is empty for a stroke that is off the photo. */
export function groundUnder({ points, width }: Stroke, size: Size): Point[] {
  return clipToPhoto(bandRound(simplified(points, width / 8), width), size);
}
