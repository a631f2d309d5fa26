/** Edits to contacts. Every region that shares a vertex or an edge follows it. */
import { boundsOf, boxAround, boxesMeet, cyclic, distance, edgesOf, ontoPhoto, samePoint } from "../geometry/plane";
import { orientedRings, regionBounds } from "../geometry/regions";
import type { MapDocument, Point, Region, Size } from "../types";
import { rework } from "./rework";

/** The vertices that an edge joins to this one, in any region. */
export function neighboursOf(document: MapDocument, vertex: Point): Point[] {
  return document.regions
    .filter((region) => boxesMeet(regionBounds(region), boxAround(vertex)))
    .flatMap((region) => region.rings.flatMap(edgesOf))
    .flatMap(([from, to]) => (samePoint(from, vertex) ? [to] : samePoint(to, vertex) ? [from] : []));
}

export function moveVertex(document: MapDocument, size: Size, vertex: Point, target: Point): MapDocument {
  const place = ontoPhoto(target, size);
  const swept = [vertex, ...neighboursOf(document, vertex)];
  return reshape(document, place, swept, (from) => (samePoint(from, vertex) ? [place] : null));
}

export function insertVertex(document: MapDocument, size: Size, edge: [Point, Point], target: Point): MapDocument {
  const place = ontoPhoto(target, size);
  const isEnd = (point: Point) => edge.some((end) => samePoint(end, point));
  return reshape(document, place, edge, (from, to) =>
    isEnd(from) && isEnd(to) && !samePoint(from, to) ? [from, place] : null,
  );
}

/** By merging it into its nearest neighbour, which opens no gap even where three regions meet. */
export function removeVertex(document: MapDocument, size: Size, vertex: Point): MapDocument {
  const [nearest] = neighboursOf(document, vertex).sort((a, b) => distance(a, vertex) - distance(b, vertex));
  return nearest ? moveVertex(document, size, vertex, nearest) : document;
}

/** `rewrite` sees each edge, and may give the points that replace its start. Reshaped regions cut the others. */
function reshape(
  document: MapDocument,
  place: Point,
  swept: Point[],
  rewrite: (from: Point, to: Point) => Point[] | null,
): MapDocument {
  const alter = (region: Region) => {
    const before = orientedRings(region);
    const rewritten = (ring: Point[], index: number) => rewrite(cyclic(ring, index), cyclic(ring, index + 1));
    if (!before.some((ring) => ring.some((_, index) => rewritten(ring, index)))) return null;
    const rings = before.map((ring) => ring.flatMap((point, index) => rewritten(ring, index) ?? [point]));
    return { rings, rank: 1, isFresh: (point: Point) => samePoint(point, place) };
  };
  return rework(document, { zone: boundsOf([place, ...swept]), alter });
}
