/** Turns shapes that overlap and cross themselves into a partition. */
import type { Box, Point, Size } from "../types";
import { clipToPhoto } from "./clip";
import { assignHolders } from "./holders";
import { PlanarGraph, type Windings } from "./PlanarGraph";
import { cyclic, edgesOf, samePoint } from "./plane";
import { type Polygon, tracePolygons } from "./polygons";
import { type Segment, segmentBounds, snapRound } from "./snapRound";

export interface Shape {
  /** With the inside on the left. */
  rings: Point[][];
  classId: number;
  /** Where shapes overlap, the highest holds the ground, or of equals the last. */
  rank: number;
  /** Drawn by hand: it has no direction, so it covers whatever it winds round either way. */
  drawn?: boolean;
  /** Leaves the ground that it holds unlabelled. */
  erases?: boolean;
  /** Holds no ground, and lets no other shape hold any outside it. */
  confines?: boolean;
  /** Whether an edge that ends here is new. Old edges, of all shapes together, must not cross. */
  isFresh?: (point: Point) => boolean;
}

export interface Noding<S> {
  /** The bounds of each edge that was bent or split. */
  changed: Box[];
  polygons: () => Polygon<S>[];
}

/** In two steps, so that a caller can see how far the changes reach before it pays for the polygons. */
export function overlay<S extends Shape>(shapes: S[]): Noding<S> {
  const segments = shapes.flatMap(segmentsOf);
  const paths = snapRound(segments);
  const polygons = () => {
    const graph = new PlanarGraph<S>();
    for (const segment of segments) {
      const path = paths.get(segment) ?? [segment.from, segment.to];
      for (let end = 1; end < path.length; end++) graph.add(cyclic(path, end - 1), cyclic(path, end), segment.shape);
    }
    const fans = graph.link();
    // A strict order, so that an area has one holder however it is reached.
    const precedence = new Map(shapes.toSorted((a, b) => a.rank - b.rank).map((shape, place) => [shape, place]));
    const bound = shapes.find((shape) => shape.confines);
    assignHolders(fans, (windings) => (bound && !windings.has(bound) ? null : holderOf(windings, precedence)));
    return tracePolygons(fans.flat());
  };
  return { changed: [...paths.keys()].filter(({ shape }) => !shape.confines).map(segmentBounds), polygons };
}

/** The outline of the largest area that a drawn ring encloses on the photo. It neither crosses nor touches itself. */
export function simpleRing(drawn: Point[], size: Size): Point[] | undefined {
  return overlay([{ rings: [clipToPhoto(drawn, size)], classId: 1, rank: 0, drawn: true }]).polygons()[0]?.rings[0];
}

function segmentsOf<S extends Shape>(shape: S): (Segment & { shape: S })[] {
  const isFresh = shape.isFresh ?? (() => shape.drawn === true);
  return shape.rings
    .flatMap(edgesOf)
    .filter(([from, to]) => !samePoint(from, to))
    .map(([from, to]) => ({ from, to, shape, fresh: isFresh(from) || isFresh(to) }));
}

function holderOf<S extends Shape>(windings: Windings<S>, precedence: Map<S, number>): S | null {
  let [holder, highest]: [S | null, number] = [null, -1];
  for (const [shape, turns] of windings) {
    const place = precedence.get(shape) ?? -1;
    if (!shape.confines && (turns > 0 || shape.drawn) && place > highest) [holder, highest] = [shape, place];
  }
  return holder?.erases ? null : holder;
}
