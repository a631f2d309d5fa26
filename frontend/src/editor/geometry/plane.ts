/**
 * Plane geometry on photo pixels.
 *
 * Points on the 1/16 grid need about 20 bits, so their sums and pairwise products are exact in a double. Every test of
 * side or sign here is therefore exact, and none needs a tolerance.
 */
import type { Box, Point, Size } from "../types";

export const STEPS_PER_PIXEL = 16;

export function toGrid([x, y]: Point): Point {
  // Adding zero turns -0 into 0.
  const round = (value: number) => Math.round(value * STEPS_PER_PIXEL) / STEPS_PER_PIXEL + 0;
  return [round(x), round(y)];
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** The nearest point that a map may hold. */
export function ontoPhoto([x, y]: Point, size: Size): Point {
  return toGrid([clamp(x, 0, size.width), clamp(y, 0, size.height)]);
}

/** A number that names a grid point of the photo, for use in maps and sets. */
export function pointKey(point: Point): number {
  return (point[0] * 2 ** 24 + point[1]) * STEPS_PER_PIXEL;
}

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function comparePoints(a: Point, b: Point): number {
  return a[0] - b[0] || a[1] - b[1];
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

/** Twice the signed area of the triangle. Its sign is the side of a -> b on which c lies; positive is called left. */
export function cross(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

export function dot(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[0] - a[0]) + (b[1] - a[1]) * (c[1] - a[1]);
}

export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

export function nearestOnSegment(a: Point, b: Point, point: Point): Point {
  return between(a, b, clamp(dot(a, b, point) / dot(a, b, b), 0, 1));
}

export function liesInsideSegment(a: Point, b: Point, point: Point): boolean {
  return cross(a, b, point) === 0 && dot(point, a, b) < 0;
}

/** Whether the segments cross at one point that is an end of neither. */
export function segmentsCross(a: Point, b: Point, c: Point, d: Point): boolean {
  return cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0;
}

/** What the edge a -> b adds to the winding number of a point, counted along a ray towards smaller x. */
export function windingStep(a: Point, b: Point, point: Point): number {
  if (a[1] <= point[1] === b[1] <= point[1]) return 0;
  const side = cross(a, b, point);
  if (a[1] > b[1]) return side > 0 ? 1 : 0;
  return side < 0 ? -1 : 0;
}

/** The item at an index that wraps round, as on a ring. */
export function cyclic<T>(items: readonly T[], index: number): T {
  const item = items.at(index % items.length);
  if (item === undefined) throw new RangeError("An empty ring has no items.");
  return item;
}

export function edgesOf(ring: Point[]): [Point, Point][] {
  return ring.map((point, index) => [point, cyclic(ring, index + 1)]);
}

/** The edges of an open line. */
export function segmentsOf(line: Point[]): [Point, Point][] {
  return edgesOf(line).slice(0, -1);
}

export function closed(ring: Point[]): Point[] {
  return [...ring, ...ring.slice(0, 1)];
}

/** Positive when the inside lies to the left. */
export function signedArea(ring: Point[]): number {
  return ring.reduce((sum, point, index) => sum + cross(cyclic(ring, 0), point, cyclic(ring, index + 1)), 0) / 2;
}

export function ringContains(ring: Point[], point: Point): boolean {
  return ring.reduce((sum, from, index) => sum + windingStep(from, cyclic(ring, index + 1), point), 0) !== 0;
}

export function boundsOf(points: Point[]): Box {
  const box: Box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    box[0] = Math.min(box[0], x);
    box[1] = Math.min(box[1], y);
    box[2] = Math.max(box[2], x);
    box[3] = Math.max(box[3], y);
  }
  return box;
}

export function boxAround([x, y]: Point, radius = 0): Box {
  return [x - radius, y - radius, x + radius, y + radius];
}

export function boxesMeet(a: Box, b: Box): boolean {
  return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
}

export function boxArea([x0, y0, x1, y1]: Box): number {
  return (x1 - x0) * (y1 - y0);
}

export function cornersOf([x0, y0, x1, y1]: Box): Point[] {
  return [
    [x0, y0],
    [x1, y0],
    [x1, y1],
    [x0, y1],
  ];
}

export function frameOf(size: Size): Point[] {
  return cornersOf([0, 0, size.width, size.height]);
}
