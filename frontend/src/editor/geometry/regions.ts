/** Measurements of one region. A region never changes once made, so each is taken once. */
import type { Box, Point, Region } from "../types";
import { boundsOf, boxAround, boxesMeet, comparePoints, cyclic, ringContains, samePoint, signedArea } from "./plane";

function remembered<Shape extends object, T>(measure: (shape: Shape) => T): (shape: Shape) => T {
  const known = new WeakMap<Shape, T>();
  return (shape) => {
    let value = known.get(shape);
    if (value === undefined) known.set(shape, (value = measure(shape)));
    return value;
  };
}

export const pathBounds = remembered(boundsOf);

export function regionBounds(region: Region): Box {
  return pathBounds(cyclic(region.rings, 0));
}

/** The rings with the inside on their left. */
export const orientedRings = remembered((region: Region) =>
  region.rings.map((ring, index) => (signedArea(ring) > 0 === (index === 0) ? ring : ring.toReversed())),
);

export const regionArea = remembered((region: Region) =>
  orientedRings(region).reduce((sum, ring) => sum + signedArea(ring), 0),
);

export function regionContains(region: Region, point: Point): boolean {
  return (
    boxesMeet(regionBounds(region), boxAround(point)) &&
    region.rings.every((ring, index) => ringContains(ring, point) === (index === 0))
  );
}

/** Whether the region has just these oriented rings, wherever each starts and in whatever order. */
export function hasRings(region: Region, rings: Point[][]): boolean {
  if (region.rings.length !== rings.length) return false;
  const [own, other] = [inStandardOrder(orientedRings(region)), inStandardOrder(rings)];
  return own.length === other.length && own.every((point, index) => samePoint(point, cyclic(other, index)));
}

function inStandardOrder(rings: Point[][]): Point[] {
  return rings
    .map((ring) => {
      const start = ring.indexOf(ring.reduce((least, point) => (comparePoints(point, least) < 0 ? point : least)));
      return [...ring.slice(start), ...ring.slice(0, start + 1)];
    })
    .sort((a, b) => comparePoints(cyclic(a, 0), cyclic(b, 0)) || comparePoints(cyclic(a, 1), cyclic(b, 1)))
    .flat();
}
