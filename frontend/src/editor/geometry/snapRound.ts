/**
 * Snap rounding: bends segments so that they meet only at shared grid points.
 *
 * Every vertex and every rounded crossing owns a "hot" cell of the grid. A segment that is routed through the centres
 * of all the hot cells it touches cannot cross another so routed (Hobby; Guibas and Marimont). Doing that to every
 * segment would nudge contacts far from the edit, so routing spreads instead: from the edit to the cells at which it
 * bends something, and from each such cell to the segments that touch it. That is enough, because a segment can only be
 * crossed by a bent one if it touches a cell where that one bends.
 */
import type { Box, Point } from "../types";
import { BoxIndex } from "./BoxIndex";
import { boundsOf, boxAround, cross, dot, liesInsideSegment, pointKey, segmentsCross, STEPS_PER_PIXEL } from "./plane";

export interface Segment {
  from: Point;
  to: Point;
  /** Made by this edit. Segments that are not fresh never cross each other. */
  fresh: boolean;
}

export function segmentBounds({ from, to }: { from: Point; to: Point }): Box {
  return boundsOf([from, to]);
}

/** The new path, ends included, of each segment that has to bend or split. */
export function snapRound<S extends Segment>(segments: S[]): Map<S, Point[]> {
  const index = new BoxIndex(segments, segmentBounds);
  const fresh = segments.filter((segment) => segment.fresh);
  const vertices = distinct(segments.flatMap(({ from, to }) => [from, to]));
  const crossings = fresh.flatMap((segment) => crossingsOf(segment, index));
  const hotCells = new BoxIndex(distinct([...vertices, ...crossings]), (point) => boxAround(point));

  // A valid polygon's hole may touch its outline in the middle of an edge.
  const touchPoints = vertices.filter((point) =>
    index.meeting(boxAround(point)).some(({ from, to }) => liesInsideSegment(from, to, point)),
  );
  const pending = [...fresh.flatMap(({ from, to }) => [from, to]), ...crossings, ...touchPoints];

  const paths = new Map<S, Point[]>();
  const routed = new Set<S>();
  for (let centre = pending.pop(); centre; centre = pending.pop()) {
    for (const segment of index.meeting(boxAround(centre))) {
      if (routed.has(segment) || !touchesCell(segment, centre)) continue;
      routed.add(segment);
      const path = route(segment, hotCells);
      if (path.length > 2) paths.set(segment, path);
      for (const bend of path.slice(1, -1)) pending.push(bend);
    }
  }
  return paths;
}

function distinct(points: Point[]): Point[] {
  const byKey = new Map<number, Point>();
  for (const point of points) byKey.set(pointKey(point), point);
  return [...byKey.values()];
}

function route(segment: Segment, hotCells: BoxIndex<Point>): Point[] {
  const { from, to } = segment;
  return hotCells
    .meeting(segmentBounds(segment))
    .filter((centre) => touchesCell(segment, centre))
    .sort((a, b) => dot(from, to, a) - dot(from, to, b));
}

/** For a centre within the segment's bounds. Of its four corners a cell holds only the lowest, as in rounding. */
function touchesCell({ from, to }: Segment, centre: Point): boolean {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const offset = 2 * STEPS_PER_PIXEL * cross(from, to, centre);
  return Math.abs(offset) < Math.abs(dx) + Math.abs(dy) || offset === dx - dy;
}

function crossingsOf(segment: Segment, index: BoxIndex<Segment>): Point[] {
  return index
    .meeting(segmentBounds(segment))
    .filter((other) => segmentsCross(segment.from, segment.to, other.from, other.to))
    .map((other) => roundedCrossing(segment, other));
}

/** In BigInt, since a crossing is a product of three coordinates, and must land in exactly the right cell. */
function roundedCrossing({ from, to }: Segment, other: Segment): Point {
  const weight = (end: Point) => BigInt(Math.abs(cross(other.from, other.to, end)) * STEPS_PER_PIXEL ** 2);
  const [before, after] = [weight(from), weight(to)];
  const along = (axis: 0 | 1) => {
    const sum = BigInt(from[axis] * STEPS_PER_PIXEL) * after + BigInt(to[axis] * STEPS_PER_PIXEL) * before;
    return Number((2n * sum + before + after) / (2n * (before + after))) / STEPS_PER_PIXEL;
  };
  return [along(0), along(1)];
}
