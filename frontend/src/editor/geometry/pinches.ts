import type { Point, Region } from "../types";
import { cyclic, pointKey } from "./plane";
import { ringTouches } from "./regions";

export interface Pinch {
  point: Point;
  classId: number;
}

/**
 * The points where two rings of a region touch, and another region has an edge with no region across it.
 *
 * Such a map is a sound partition, but the server's check (GEOS) refuses it: it judges a corner one ring at a time, and
 * so takes that edge to run inside the pinched region.
 */
export function exposedPinches(regions: Region[]): Pinch[] {
  const sites = new Map<number, Pinch & { pinched: Region[]; edges: { region: Region; end: number }[] }>();
  for (const region of regions) {
    for (const point of ringTouches(region)) {
      const site = sites.get(pointKey(point)) ?? { point, classId: region.class_id, pinched: [], edges: [] };
      site.pinched.push(region);
      sites.set(pointKey(point), site);
    }
  }
  if (sites.size === 0) return [];

  for (const region of regions) {
    for (const ring of region.rings) {
      ring.forEach((point, index) => {
        const site = sites.get(pointKey(point));
        site?.edges.push(...[-1, 1].map((step) => ({ region, end: pointKey(cyclic(ring, index + step)) })));
      });
    }
  }
  return [...sites.values()].filter(({ pinched, edges }) =>
    edges.some(
      (edge) =>
        pinched.some((region) => region !== edge.region) &&
        !edges.some((other) => other !== edge && other.end === edge.end),
    ),
  );
}
