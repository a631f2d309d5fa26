/** Edits to contacts. Every region that shares a vertex or an edge follows it. */
import { boundsOf, boxAround, cyclic, distance, ontoPhoto, pointKey, samePoint } from "../geometry/plane";
import { orientedRings } from "../geometry/regions";
import { type Anchor, regionsMeeting } from "../geometry/snapping";
import type { MapDocument, Point, Region, Size } from "../types";
import { rework } from "./rework";

/** A length of contact that has been taken hold of. Its first and last points stay where they are. */
export interface Hold {
  origin: Point;
  /** Where the hold is between two vertices, so that `origin` becomes a new one. */
  edge?: [Point, Point];
  /** `share` is how much of the drag the point follows. */
  chain: { point: Point; share: number }[];
  /** Points that are joined to the origin by other contacts. */
  branches: Point[];
}

/** The vertices that an edge joins to each vertex near a point, in any region, by key. */
function linksNear(document: MapDocument, centre: Point, radius: number): Map<number, Map<number, Point>> {
  const links = new Map<number, Map<number, Point>>();
  for (const ring of regionsMeeting(document.regions, boxAround(centre, radius)).flatMap((region) => region.rings)) {
    ring.forEach((point, index) => {
      if (distance(point, centre) > radius) return;
      const joined = links.get(pointKey(point)) ?? new Map<number, Point>();
      for (const other of [cyclic(ring, index - 1), cyclic(ring, index + 1)]) joined.set(pointKey(other), other);
      links.set(pointKey(point), joined);
    });
  }
  return links;
}

/** Vertices within `radius` along the contact follow a drag, the nearer the more, as far as where contacts meet. */
export function takeHold(
  document: MapDocument,
  { point: origin, path, index, isOnEdge }: Anchor,
  radius: number,
): Hold {
  const links = linksNear(document, origin, radius);
  const joinedTo = (point: Point) => [...(links.get(pointKey(point))?.values() ?? [])];
  const isJunction = !isOnEdge && joinedTo(origin).length > 2;
  const along = (first: number, step: number) => {
    const side: Hold["chain"] = [];
    for (let [place, from, length] = [first, origin, 0]; ; place += step) {
      const point = cyclic(path, place);
      length += distance(from, point);
      const isFixed = isJunction || length >= radius || joinedTo(point).length > 2 || 2 * side.length + 5 > path.length;
      side.push({ point, share: isFixed ? 0 : Math.cos((Math.PI * length) / (2 * radius)) ** 2 });
      if (isFixed) return side;
      from = point;
    }
  };
  return {
    origin,
    edge: isOnEdge ? [cyclic(path, index), cyclic(path, index + 1)] : undefined,
    chain: [...along(isOnEdge ? index : index - 1, -1).reverse(), { point: origin, share: 1 }, ...along(index + 1, 1)],
    branches: isOnEdge ? [] : joinedTo(origin),
  };
}

/** The held chain, with its origin at a new place. */
export function pulledChain({ origin, chain }: Hold, size: Size, target: Point): Point[] {
  const [dx, dy] = [target[0] - origin[0], target[1] - origin[1]];
  // What lies on the border only slides along it, or the regions would part from it.
  const follow = (value: number, limit: number, shift: number) =>
    value === 0 || value === limit ? value : value + shift;
  return chain.map(({ point, share }) =>
    ontoPhoto(
      point === origin ? target : [follow(point[0], size.width, dx * share), follow(point[1], size.height, dy * share)],
      size,
    ),
  );
}

export function pull(document: MapDocument, size: Size, hold: Hold, target: Point): MapDocument {
  const { origin, edge, chain, branches } = hold;
  const pulled = pulledChain(hold, size, target);
  const places = new Map<number, Point>();
  chain.forEach(({ point, share }, index) => {
    if (share > 0 && !(edge && point === origin)) places.set(pointKey(point), cyclic(pulled, index));
  });
  const inserted = ontoPhoto(target, size);
  const isEnd = (point: Point) => edge?.some((end) => samePoint(end, point)) === true;
  const fresh = new Set([inserted, ...places.values()].map(pointKey));

  const alter = (region: Region) => {
    let isChanged = false;
    const rings = orientedRings(region).map((ring) =>
      ring.flatMap((point, index) => {
        const place = places.get(pointKey(point));
        const isSplit = isEnd(point) && isEnd(cyclic(ring, index + 1));
        isChanged ||= isSplit || place !== undefined;
        return isSplit ? [place ?? point, inserted] : [place ?? point];
      }),
    );
    // Reshaped regions cut the others.
    return isChanged ? { rings, rank: 1, isFresh: (point: Point) => fresh.has(pointKey(point)) } : null;
  };
  return rework(document, { zone: boundsOf([...pulled, ...branches, ...chain.map(({ point }) => point)]), alter });
}

/** By merging it into its nearest neighbour, which opens no gap even where three regions meet. */
export function removeVertex(document: MapDocument, size: Size, vertex: Point): MapDocument {
  const branches = [...(linksNear(document, vertex, 0).get(pointKey(vertex))?.values() ?? [])];
  const [nearest] = branches.toSorted((a, b) => distance(a, vertex) - distance(b, vertex));
  const hold = { origin: vertex, chain: [{ point: vertex, share: 1 }], branches };
  return nearest ? pull(document, size, hold, nearest) : document;
}
