import type { Box, MapDocument, Point, Region, Size } from "../types";
import { boxAround, boxesMeet, distance, frameOf, nearestOnSegment, toGrid } from "./plane";
import { pathBounds, regionBounds } from "./regions";

/** A vertex of a path or, where `isOnEdge`, a point of the edge that starts there. */
export interface Anchor {
  point: Point;
  path: Point[];
  index: number;
  isOnEdge: boolean;
}

interface Paths {
  rings?: Point[][];
  lines?: Point[][];
}

type Ignored = (vertex: Point) => boolean;

/** The nearest vertex within reach or, failing that, the nearest point of an edge. */
export function nearestAnchor(paths: Paths, target: Point, reach: number, ignored?: Ignored): Anchor | null {
  const best = { vertex: null as Anchor | null, toVertex: reach, onEdge: null as Anchor | null, toEdge: reach };
  const around = boxAround(target, reach);
  const search = (path: Point[], isClosed: boolean) => {
    if (!boxesMeet(pathBounds(path), around)) return;
    path.forEach((from, index) => {
      if (ignored?.(from)) return;
      const toVertex = distance(from, target);
      if (toVertex < best.toVertex) {
        Object.assign(best, { vertex: { point: from, path, index, isOnEdge: false }, toVertex });
      }
      const to = path[index + 1] ?? (isClosed ? path[0] : undefined);
      if (!to || ignored?.(to)) return;
      const point = nearestOnSegment(from, to, target);
      const toEdge = distance(point, target);
      if (toEdge < best.toEdge) {
        Object.assign(best, { onEdge: { point: toGrid(point), path, index, isOnEdge: true }, toEdge });
      }
    });
  };
  for (const ring of paths.rings ?? []) search(ring, true);
  for (const line of paths.lines ?? []) search(line, false);
  return best.vertex ?? best.onEdge;
}

export function regionsMeeting(regions: Region[], box: Box): Region[] {
  return regions.filter((region) => boxesMeet(regionBounds(region), box));
}

/** Where a point clings to a contact, the outline or the photo's border. Vertices being moved are `ignored`. */
export function snap(document: MapDocument, size: Size, target: Point, reach: number, ignored?: Ignored): Point | null {
  const { regions, outline, marks = [] } = document;
  const borders = outline ? [outline, frameOf(size)] : [frameOf(size)];
  const rings = [...regionsMeeting(regions, boxAround(target, reach)).flatMap((region) => region.rings), ...borders];
  const lines = marks.filter(({ kind }) => kind === "contact").map(({ points }) => points);
  const anchor = nearestAnchor({ rings, lines }, target, reach, ignored);
  return (anchor ?? nearestAnchor({ rings: borders }, target, reach))?.point ?? null;
}
