import type { Point, Region } from "../types";
import { cyclic, pointKey } from "./plane";
import { ringTouches } from "./regions";

export interface Pinch {
  point: Point;
  region: Region;
  /** The one with the bare edge. */
  beside: Region;
}

/**
 * The points where two rings of a region touch, and another region has an edge with no region across it.
 *
 * Such a map is a sound partition, but the server's check (GEOS) refuses it: it judges a corner one ring at a time, and
 * so takes that edge to run inside the pinched region.
 */
export function exposedPinches(regions: Region[]): Pinch[] {
  const sites = new Map<number, { point: Point; pinched: Region[]; edges: { region: Region; end: number }[] }>();
  for (const region of regions) {
    for (const point of ringTouches(region)) {
      const site = sites.get(pointKey(point)) ?? { point, pinched: [], edges: [] };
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
  return [...sites.values()].flatMap(({ point, pinched, edges }) =>
    edges
      .filter((edge) => !edges.some((other) => other !== edge && other.end === edge.end))
      .flatMap(({ region: beside }) =>
        pinched.filter((region) => region !== beside).map((region) => ({ point, region, beside })),
      )
      .slice(0, 1),
  );
}
