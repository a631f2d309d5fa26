import simplify from "simplify-js";
import { clipToPhoto } from "../geometry/clip";
import type { Point, Size } from "../types";

/** In photo pixels. */
export interface Stroke {
  classId: number;
  points: Point[];
  width: number;
}

const CAP_TURNS = [-0.5, -1 / 6, 1 / 6, 0.5].map((halfTurns) => halfTurns * Math.PI);

export function simplified(line: Point[], tolerance: number): Point[] {
  const points = line.map(([x, y]) => ({ x, y }));
  return simplify(points, tolerance, true).map(({ x, y }) => [x, y]);
}

/** Rings that together cover the ground under a stroke, one for each stretch of it. */
export function groundUnder({ points, width }: Stroke, size: Size): Point[][] {
  const line = simplified(points, width / 8);
  return line
    .map((end, index) => capsule(line[index - 1] ?? end, end, width / 2))
    .slice(line.length > 1 ? 1 : 0)
    .map((ring) => clipToPhoto(ring, size))
    .filter((ring) => ring.length >= 3);
}

function capsule(from: Point, to: Point, radius: number): Point[] {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const cap = ([x, y]: Point, facing: number) =>
    CAP_TURNS.map((turn): Point => [x + radius * Math.cos(facing + turn), y + radius * Math.sin(facing + turn)]);
  return [...cap(to, heading), ...cap(from, heading + Math.PI)];
}
