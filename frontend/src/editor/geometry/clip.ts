import type { Point, Size } from "../types";
import { between, edgesOf, ontoPhoto } from "./plane";

/**
 * The part of a drawn ring that lies on the photo, on the grid (Sutherland-Hodgman).
 *
 * The result may run to and fro along the border. Such runs cancel out when winding numbers are counted.
 */
export function clipToPhoto(ring: Point[], size: Size): Point[] {
  const depths = [
    ([x]: Point) => x,
    ([, y]: Point) => y,
    ([x]: Point) => size.width - x,
    ([, y]: Point) => size.height - y,
  ];
  return depths.reduce(keepInside, ring).map((point) => ontoPhoto(point, size));
}

function keepInside(ring: Point[], depthOf: (point: Point) => number): Point[] {
  return edgesOf(ring).flatMap(([from, to]) => {
    const [start, end] = [depthOf(from), depthOf(to)];
    const kept = start >= 0 ? [from] : [];
    return start * end < 0 ? [...kept, between(from, to, start / (start - end))] : kept;
  });
}
