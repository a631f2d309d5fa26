import type { Point } from "../types";
import { BoxIndex } from "./BoxIndex";
import type { HalfEdge } from "./PlanarGraph";
import { between, boundsOf, boxAround, cyclic, pointKey, ringContains, signedArea } from "./plane";

interface Classified {
  classId: number;
}

export interface Polygon<Shape> extends Classified {
  rings: Point[][];
  /** The shapes that held the ground along its outline. */
  shapes: Set<Shape>;
}

interface Loop<Shape> extends Classified {
  ring: Point[];
  area: number;
  shapes: Set<Shape>;
}

/** One valid polygon for each connected area of one class, largest outline first. Every vertex on a contact is kept. */
export function tracePolygons<Shape extends Classified>(edges: HalfEdge<Shape>[]): Polygon<Shape>[] {
  const loops = traceLoops(edges);
  const outlines = loops
    .filter((loop) => loop.area > 0)
    .sort((a, b) => b.area - a.area)
    .map((loop) => ({ ...loop, rings: [loop.ring] }));

  const index = new BoxIndex(outlines, ({ ring }) => boundsOf(ring));
  for (const hole of loops.filter((loop) => loop.area < 0)) {
    // A hole's vertex may lie on another ring of its class. The middle of its edge cannot.
    const probe = between(cyclic(hole.ring, 0), cyclic(hole.ring, 1), 0.5);
    const owner = index
      .meeting(boxAround(probe))
      .filter((outline) => outline.classId === hole.classId)
      .sort((a, b) => a.area - b.area)
      .find((outline) => ringContains(outline.ring, probe));
    if (!owner) throw new Error("A hole lies in no outline.");
    owner.rings.push(hole.ring);
  }
  return outlines;
}

function traceLoops<Shape extends Classified>(edges: HalfEdge<Shape>[]): Loop<Shape>[] {
  const isContact = (edge: HalfEdge<Shape>) => edge.holder?.classId !== edge.twin.holder?.classId;
  const traced = new Set<HalfEdge<Shape>>();
  const loops: Loop<Shape>[] = [];
  for (const start of edges) {
    if (!start.holder || !isContact(start) || traced.has(start)) continue;
    const walk: HalfEdge<Shape>[] = [];
    for (let edge = start; !traced.has(edge);) {
      traced.add(edge);
      walk.push(edge);
      edge = edge.next;
      while (!isContact(edge)) edge = edge.twin.next;
    }
    for (const loop of splitAtPinches(walk)) {
      const ring = loop.map((edge) => edge.from);
      const shapes = new Set(loop.flatMap((edge) => edge.holder ?? []));
      loops.push({ classId: start.holder.classId, ring, area: signedArea(ring), shapes });
    }
  }
  return loops;
}

/** A ring may not touch itself, so a walk that passes a vertex twice becomes rings that touch each other. */
function splitAtPinches<Shape>(walk: HalfEdge<Shape>[]): HalfEdge<Shape>[][] {
  const loops: HalfEdge<Shape>[][] = [];
  const open: HalfEdge<Shape>[] = [];
  const positions = new Map<number, number>();
  for (const edge of walk) {
    positions.set(pointKey(edge.from), open.length);
    open.push(edge);
    const position = positions.get(pointKey(edge.to));
    if (position === undefined) continue;
    const loop = open.splice(position);
    for (const closed of loop) positions.delete(pointKey(closed.from));
    loops.push(loop);
  }
  return loops;
}
