import type { Point, Region, Size } from "../types";
import { boxAround, boxesMeet, cyclic, distance, frameOf, nearestOnSegment, samePoint, toGrid } from "./plane";
import { regionBounds } from "./regions";

/** A vertex, or a point on the given edge. */
export interface Anchor {
  point: Point;
  edge?: [Point, Point];
}

/** The nearest vertex within reach or, failing that, the nearest point of an edge. */
export function nearestAnchor(rings: Point[][], target: Point, reach: number, ignored?: Point): Anchor | null {
  const best = { vertex: null as Anchor | null, toVertex: reach, onEdge: null as Anchor | null, toEdge: reach };
  for (const ring of rings) {
    ring.forEach((from, index) => {
      const to = cyclic(ring, index + 1);
      if (ignored && samePoint(from, ignored)) return;
      const toVertex = distance(from, target);
      if (toVertex < best.toVertex) Object.assign(best, { vertex: { point: from }, toVertex });
      if (ignored && samePoint(to, ignored)) return;
      const point = nearestOnSegment(from, to, target);
      const toEdge = distance(point, target);
      if (toEdge < best.toEdge) Object.assign(best, { onEdge: { point: toGrid(point), edge: [from, to] }, toEdge });
    });
  }
  return best.vertex ?? best.onEdge;
}

/** Where a point clings to the regions or the photo's border. A vertex being moved is `ignored`, with its edges. */
export function snap(regions: Region[], size: Size, target: Point, reach: number, ignored?: Point): Point | null {
  const around = boxAround(target, reach);
  const rings = regions.filter((region) => boxesMeet(regionBounds(region), around)).flatMap((region) => region.rings);
  const border = [frameOf(size)];
  const anchor = nearestAnchor([...rings, ...border], target, reach, ignored) ?? nearestAnchor(border, target, reach);
  return anchor?.point ?? null;
}
