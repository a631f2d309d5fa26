/** The areas into which rings and open lines divide the plane. */
import type { Point } from "../types";
import { type HalfEdge, PlanarGraph } from "./PlanarGraph";
import { comparePoints, cyclic, edgesOf, pointKey, ringContains, samePoint, segmentsOf, signedArea } from "./plane";
import { snapRound } from "./snapRound";

export interface Stretch {
  from: Point;
  to: Point;
  /** It has the cell on one side only. */
  bounds: boolean;
  /** It has the same area on both sides, like the loose end of a line. */
  isLoose: boolean;
}

export interface Cell {
  /** With the inside on the left. */
  rings: Point[][];
  /** Each of the lines, cut where anything meets it. */
  lines: Stretch[][];
}

type Loop = HalfEdge<null>[];

/** The area round a point. `settled` rings must not cross each other; `rings` and `lines` may cross anything. */
export function cellAt(point: Point, settled: Point[][], rings: Point[][], lines: Point[][]): Cell | null {
  const segments = (edges: [Point, Point][], fresh: boolean) =>
    edges.filter(([from, to]) => !samePoint(from, to)).map(([from, to]) => ({ from, to, fresh }));
  const ofLines = lines.map((line) => segments(segmentsOf(line), true));
  const all = [
    ...segments(settled.flatMap(edgesOf), false),
    ...segments(rings.flatMap(edgesOf), true),
    ...ofLines.flat(),
  ];
  const paths = snapRound(all);
  const graph = new PlanarGraph<null>();
  const edges = new Map(
    all.map((segment) => {
      const path = paths.get(segment) ?? [segment.from, segment.to];
      return [segment, segmentsOf(path).map(([from, to]) => graph.add(from, to, null))];
    }),
  );
  const loopOf = traceLoops(graph.link().flat());

  const loops = [...new Set(loopOf.values())].map((loop) => {
    const ring = loop.map((edge) => edge.from);
    return { loop, ring, area: signedArea(ring) };
  });
  const [outer] = loops
    .filter(({ ring, area }) => area > 0 && ringContains(ring, point))
    .sort((a, b) => a.area - b.area);
  if (!outer) return null;
  // A loop with no positive area is the outside of a part that touches nothing else.
  const onOuter = new Set(outer.ring.map(pointKey));
  const islands = loops.filter(({ ring, area }) => {
    const least = ring.reduce((a, b) => (comparePoints(a, b) < 0 ? a : b));
    return area <= 0 && !onOuter.has(pointKey(least)) && ringContains(outer.ring, least);
  });
  const isInCell = (edge: HalfEdge<null>) => {
    const loop = loopOf.get(edge);
    if (loop === outer.loop) return true;
    const own = islands.find((island) => island.loop === loop);
    return !!own && !islands.some((other) => other !== own && ringContains(other.ring, cyclic(own.ring, 0)));
  };
  return {
    rings: [outer, ...islands].map(({ ring }) => ring),
    lines: ofLines.map((line) =>
      line
        .flatMap((segment) => edges.get(segment) ?? [])
        .map((edge) => ({
          from: edge.from,
          to: edge.to,
          bounds: isInCell(edge) !== isInCell(edge.twin),
          isLoose: loopOf.get(edge) === loopOf.get(edge.twin),
        })),
    ),
  };
}

function traceLoops(edges: HalfEdge<null>[]): Map<HalfEdge<null>, Loop> {
  const loopOf = new Map<HalfEdge<null>, Loop>();
  for (const start of edges) {
    const loop: Loop = [];
    for (let edge = start; !loopOf.has(edge); edge = edge.next) {
      loopOf.set(edge, loop);
      loop.push(edge);
    }
  }
  return loopOf;
}
