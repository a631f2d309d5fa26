import { expect, it } from "vitest";

import { Random } from "../testing/randomEdits";
import type { Point } from "../types";
import { cyclic, liesInsideSegment, samePoint, segmentsCross, STEPS_PER_PIXEL } from "./plane";
import { type Segment, snapRound } from "./snapRound";

/** Coordinates here are in grid steps. */
const at = (x: number, y: number): Point => [x / STEPS_PER_PIXEL, y / STEPS_PER_PIXEL];
const old = (from: Point, to: Point): Segment => ({ from, to, fresh: false });
const fresh = (from: Point, to: Point): Segment => ({ from, to, fresh: true });
const crosses = (a: Segment, b: Segment) => segmentsCross(a.from, a.to, b.from, b.to);

it("bends an edge to a new vertex beside it, but not to an old one", () => {
  const slope = old(at(0, 0), at(100, 1));
  expect(snapRound([slope, fresh(at(99, 1), at(99, 50))]).get(slope)).toEqual([at(0, 0), at(99, 1), at(100, 1)]);
  expect(snapRound([slope, old(at(99, 1), at(99, 50)), fresh(at(0, 20), at(20, 20))]).size).toBe(0);
});

it("splits an old edge where an old vertex lies on it", () => {
  const edge = old(at(0, 0), at(10, 0));
  expect(snapRound([edge, old(at(5, 0), at(5, 5))]).get(edge)).toEqual([at(0, 0), at(5, 0), at(10, 0)]);
});

it("routes both edges through one cell when they cross on the corner of four", () => {
  const [rising, falling] = [old(at(0, 0), at(3, 3)), fresh(at(0, 3), at(3, 0))];
  const paths = snapRound([rising, falling]);
  expect([paths.get(rising)?.[1], paths.get(falling)?.[1]]).toEqual([at(2, 2), at(2, 2)]);
});

it("leaves crowded edges meeting only at their ends", () => {
  const random = new Random(1);
  const point = () => at(random.below(16), random.below(16));
  for (let round = 0; round < 500; round++) {
    const segments: Segment[] = [];
    for (let tries = 0; tries < 20; tries++) {
      const segment = (tries < 19 ? old : fresh)(point(), point());
      if (samePoint(segment.from, segment.to)) continue;
      if (segment.fresh || !segments.some((other) => crosses(segment, other))) segments.push(segment);
    }
    const paths = snapRound(segments);
    const pieces = segments.flatMap((segment) => {
      const path = paths.get(segment) ?? [segment.from, segment.to];
      return path.slice(1).map((to, index) => old(cyclic(path, index), to));
    });
    const clash = (a: Segment, b: Segment) =>
      crosses(a, b) || [b.from, b.to].some((end) => liesInsideSegment(a.from, a.to, end));
    expect(pieces.filter((a) => pieces.some((b) => clash(a, b)))).toEqual([]);
  }
});
