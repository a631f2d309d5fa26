import { BoxIndex } from "./BoxIndex";
import { addWinding, type HalfEdge, type Windings } from "./PlanarGraph";
import { comparePoints, cyclic, windingStep } from "./plane";
import { segmentBounds } from "./snapRound";

/**
 * Settles which shape holds each area of a linked graph, from the winding numbers there.
 *
 * Winding numbers stay consistent however rounding has folded a ring, so each area gets exactly one answer.
 */
export function assignHolders<Shape>(
  fans: HalfEdge<Shape>[][],
  holderOf: (windings: Windings<Shape>) => Shape | null,
): void {
  const index = new BoxIndex(
    fans.flat().filter((edge) => edge.from[1] > edge.to[1]),
    segmentBounds,
  );
  const settled = new Set<HalfEdge<Shape>>();

  // In this order, a vertex not yet reached is the least of its connected part, whose outside is left of its last edge.
  for (const outermost of fans.map((fan) => cyclic(fan, -1)).sort((a, b) => comparePoints(a.from, b.from))) {
    if (settled.has(outermost)) continue;
    const pending = [{ start: outermost, windings: windingsOutside(outermost, index) }];
    const reach = (start: HalfEdge<Shape>, windings: Windings<Shape>) => {
      const holder = holderOf(windings);
      for (let edge = start; !settled.has(edge); edge = edge.next) {
        settled.add(edge);
        edge.holder = holder;
      }
    };
    for (const { start, windings } of pending) reach(start, windings);

    for (let area = pending.pop(); area; area = pending.pop()) {
      let edge = area.start;
      do {
        if (!settled.has(edge.twin)) {
          const windings = new Map(area.windings);
          crossToLeft(edge.twin, windings);
          reach(edge.twin, windings);
          pending.push({ start: edge.twin, windings });
        }
        edge = edge.next;
      } while (edge !== area.start);
    }
  }
}

function windingsOutside<Shape>({ from }: HalfEdge<Shape>, index: BoxIndex<HalfEdge<Shape>>): Windings<Shape> {
  const windings: Windings<Shape> = new Map();
  for (const edge of index.meeting([-Infinity, from[1], from[0], from[1]])) {
    if (windingStep(edge.from, edge.to, from) !== 0) crossToLeft(edge, windings);
  }
  return windings;
}

function crossToLeft<Shape>(edge: HalfEdge<Shape>, windings: Windings<Shape>): void {
  for (const shape of edge.shapes) addWinding(windings, shape, 1);
  for (const shape of edge.twin.shapes) addWinding(windings, shape, -1);
}
