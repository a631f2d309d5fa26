import { bandRound } from "../geometry/band";
import { clipToPhoto } from "../geometry/clip";
import { simplified } from "../geometry/simplify";
import type { Point, Size } from "../types";

/** In photo pixels. */
export interface Stroke {
  classId: number;
  points: Point[];
  width: number;
}

/** A ring that may cross itself. It is empty for a stroke that is off the photo. */
export function groundUnder({ points, width }: Stroke, size: Size): Point[] {
  return clipToPhoto(bandRound(simplified(points, width / 8), width), size);
}
