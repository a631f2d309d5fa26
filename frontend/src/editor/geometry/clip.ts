import type { Point, Size } from "../types";
import { between, ontoPhoto } from "./plane";

/**
 * The part of a drawn ring that lies on the photo, on the grid (Sutherland-Hodgman).
 *
 * The result may run to and fro along the border. Such runs cancel out when winding numbers are counted.
 */
export function clipToPhoto(ring: Point[], size: Size): Point[] {
  return clip(ring, size, true);
}

/** Likewise for an open line, which follows the border from where it leaves the photo to where it comes back. */
export function clipLineToPhoto(line: Point[], size: Size): Point[] {
  return clip(line, size, false);
}

function clip(path: Point[], size: Size, isClosed: boolean): Point[] {
  const depths = [
    ([x]: Point) => x,
    ([, y]: Point) => y,
    ([x]: Point) => size.width - x,
    ([, y]: Point) => size.height - y,
  ];
  const keepInside = (points: Point[], depthOf: (point: Point) => number) =>
    points.flatMap((from, index) => {
      const to = points[index + 1] ?? (isClosed ? points[0] : undefined) ?? from;
      const [start, end] = [depthOf(from), depthOf(to)];
      const kept = start >= 0 ? [from] : [];
      return start * end < 0 ? [...kept, between(from, to, start / (start - end))] : kept;
    });
  return depths.reduce(keepInside, path).map((point) => ontoPhoto(point, size));
}
