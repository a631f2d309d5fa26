/** The server's rules for a map, by brute force and with none of the overlay's machinery, to check the overlay. */
import {
  between,
  cyclic,
  edgesOf,
  liesInsideSegment,
  ontoPhoto,
  pointKey,
  ringContains,
  samePoint,
  segmentsCross,
  signedArea,
} from "../geometry/plane";
import { orientedRings, regionContains } from "../geometry/regions";
import type { MapDocument, Point, Region, Size } from "../types";

/** What is wrong with the map, or null. */
export function partitionFault({ regions, objects }: MapDocument, size: Size): string | null {
  const ids = [...regions, ...objects].map((shape) => shape.id);
  if (new Set(ids).size < ids.length) return "two shapes have one id";
  if (objects.some(({ box: [x0, y0, x1, y1] }) => x0 >= x1 || y0 >= y1)) return "a box is empty or inside out";
  const corners = objects.flatMap(({ box: [x0, y0, x1, y1] }): Point[] => [
    [x0, y0],
    [x1, y1],
  ]);
  const points = [...corners, ...regions.flatMap((region) => region.rings.flat())];
  if (points.some((point) => !samePoint(point, ontoPhoto(point, size)))) return "a point is off the grid or the photo";
  return regions.map(ringFault).find(Boolean) ?? edgeFault(regions) ?? nestingFault(regions);
}

function ringFault({ rings }: Region): string | null {
  if (rings.some((ring) => signedArea(ring) === 0)) return "a ring has no area";
  if (rings.some((ring) => new Set(ring.map(pointKey)).size < ring.length)) return "a ring repeats a vertex";

  // Rings that touch in a circuit cut the inside in two. Each group holds rings, and points that join them.
  let groups: Set<number>[] = [];
  const vertices = rings.flat();
  for (const ring of rings) {
    const keys = [...new Set(vertices.filter((point) => liesOn(ring, point)).map(pointKey))];
    const shared = (group: Set<number>) => keys.filter((key) => group.has(key)).length;
    if (groups.some((group) => shared(group) > 1)) return "holes cut a region in two";
    const joined = groups.filter((group) => shared(group) > 0).flatMap((group) => [...group]);
    groups = [...groups.filter((group) => shared(group) === 0), new Set([...keys, ...joined])];
  }
  return null;
}

function edgeFault(regions: Region[]): string | null {
  const edges = regions.flatMap((region) =>
    orientedRings(region).flatMap((ring) => edgesOf(ring).map(([from, to]) => ({ from, to, ring, region }))),
  );
  for (const a of edges) {
    for (const b of edges) {
      if (a === b) continue;
      if (segmentsCross(a.from, a.to, b.from, b.to)) return "edges cross";
      if (samePoint(a.from, b.from) && samePoint(a.to, b.to)) return "two regions lie on one side of an edge";
      const isHoleTouching = a.region === b.region && a.ring !== b.ring;
      if (!isHoleTouching && liesInsideSegment(a.from, a.to, b.from)) return "a vertex lies inside an edge";
    }
  }
  return null;
}

/** Given that no edges cross, the middle of an edge tells where the whole edge lies. */
function nestingFault(regions: Region[]): string | null {
  for (const region of regions) {
    const [outline, holes] = [cyclic(region.rings, 0), region.rings.slice(1)];
    for (const ring of region.rings) {
      for (const middle of edgesOf(ring).map(([from, to]) => between(from, to, 0.5))) {
        if (ring !== outline && !ringContains(outline, middle)) return "a hole lies outside its region";
        if (holes.some((hole) => hole !== ring && ringContains(hole, middle))) return "a ring lies in a hole";
        const covers = (other: Region) => regionContains(other, middle) && !other.rings.some((r) => liesOn(r, middle));
        if (regions.some(covers)) return "regions overlap";
      }
    }
  }
  return null;
}

function liesOn(ring: Point[], point: Point): boolean {
  return edgesOf(ring).some(([from, to]) => samePoint(from, point) || liesInsideSegment(from, to, point));
}
