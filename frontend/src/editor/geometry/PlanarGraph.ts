import type { Point } from "../types";
import { comparePoints, cross, cyclic, pointKey } from "./plane";

/** How many times each shape winds round a place. Shapes that do not are left out. */
export type Windings<Shape> = Map<Shape, number>;

export function addWinding<Shape>(windings: Windings<Shape>, shape: Shape, turns: number): void {
  const total = (windings.get(shape) ?? 0) + turns;
  if (total === 0) windings.delete(shape);
  else windings.set(shape, total);
}

/** One side of an edge. It faces the area on its left. */
export class HalfEdge<Shape> {
  readonly twin: HalfEdge<Shape>;
  /** The half-edge that follows this one round the area on its left. */
  next: HalfEdge<Shape> = this;
  /** The shapes whose rings run along this edge in this direction. */
  readonly shapes: Shape[] = [];
  /** The shape that holds the area on the left, once that is settled. */
  holder: Shape | null = null;

  constructor(
    readonly from: Point,
    readonly to: Point,
    twin?: HalfEdge<Shape>,
  ) {
    this.twin = twin ?? new HalfEdge(to, from, this);
  }
}

/** Edges that meet only at their ends. */
export class PlanarGraph<Shape> {
  private readonly leaving = new Map<number, HalfEdge<Shape>[]>();

  add(from: Point, to: Point, shape: Shape): HalfEdge<Shape> {
    const fan = this.fanAt(from);
    let edge = fan.find((known) => comparePoints(known.to, to) === 0);
    if (!edge) {
      edge = new HalfEdge<Shape>(from, to);
      fan.push(edge);
      this.fanAt(to).push(edge.twin);
    }
    edge.shapes.push(shape);
    return edge;
  }

  /** Links each half-edge to its `next`, and returns those that leave each vertex, in order of direction. */
  link(): HalfEdge<Shape>[][] {
    const fans = [...this.leaving.values()];
    for (const fan of fans) {
      fan.sort(byDirection);
      fan.forEach((edge, index) => (edge.twin.next = cyclic(fan, index - 1)));
    }
    return fans;
  }

  private fanAt(point: Point): HalfEdge<Shape>[] {
    const key = pointKey(point);
    let fan = this.leaving.get(key);
    if (!fan) this.leaving.set(key, (fan = []));
    return fan;
  }
}

/** Turning left, with the edges that lead to greater points first. */
function byDirection<Shape>(a: HalfEdge<Shape>, b: HalfEdge<Shape>): number {
  const half = (edge: HalfEdge<Shape>) => (comparePoints(edge.from, edge.to) < 0 ? 0 : 1);
  return half(a) - half(b) || cross(a.from, b.to, a.to);
}
