import { closed, cyclic, distance } from "../geometry/plane";
import { snap } from "../geometry/snapping";
import type { Point } from "../types";
import { type Pointer, REACH, type Sketch, type Tool, type ToolHost } from "./tool";
import { Trail } from "./Trail";

/** Screen pixels within which a click repeats the one before, as the second half of a double click does. */
const SAME_SPOT = 3;
/** A drag shorter than this many screen pixels is a click by a hand that slipped. */
const SLIP = 12;
/** A hand lifts short of where it means to stop, and a contact that falls short would let a fill through. */
const FREEHAND_REACH = 2 * REACH;

export interface PathKind {
  isClosed: boolean;
  /** Whether points cling to contacts and borders. */
  clings: boolean;
  look?: (host: ToolHost, path: Point[], alt: boolean) => Sketch;
  complete: (host: ToolHost, path: Point[], alt: boolean) => void;
}

/** Idle -> placing points by clicks or freehand -> finished or cancelled. One drag from idle is a whole path. */
export class PathTool implements Tool {
  private points: Point[] = [];
  private trail: Trail | null = null;
  private lastClick: Point | null = null;
  private pointer: Pointer | null = null;

  constructor(
    private readonly host: ToolHost,
    private readonly kind: PathKind,
  ) {}

  hover(pointer: Pointer): void {
    this.pointer = pointer;
    this.showSketch();
  }

  click(pointer: Pointer): void {
    this.pointer = pointer;
    if (this.closingPoint(pointer)) return this.finish(pointer.alt);
    if (this.lastClick && distance(this.lastClick, pointer.point) < SAME_SPOT * pointer.resolution) return;
    this.setPoints([...this.points, this.anchor(pointer) ?? pointer.point]);
    this.lastClick = pointer.point;
  }

  doubleClick(pointer: Pointer): void {
    // A double click on the first point closes with its first half, and must not start a path with its second.
    if (this.points.length === 1) this.cancel();
    else this.finish(pointer.alt);
  }

  press(pointer: Pointer): boolean {
    this.trail = new Trail(pointer);
    return true;
  }

  drag(pointer: Pointer): void {
    this.trail?.points.push(pointer.point);
    this.hover(pointer);
  }

  release(): void {
    const { trail, pointer, points } = this;
    this.trail = null;
    if (!trail?.hasMoved || !pointer) return;
    const { start } = trail;
    if (trail.points.every((point) => distance(point, start.point) < SLIP * start.resolution)) return this.click(start);

    const drawn = trail.simplified();
    const settled = (end: Pointer) => this.cling(end, FREEHAND_REACH) ?? end.point;
    this.setPoints([...points, settled(start), ...drawn.slice(1, -1), settled(pointer)]);
    if (points.length === 0 || this.closingPoint(pointer)) this.finish(pointer.alt);
  }

  abandon(): void {
    this.trail = null;
    this.showSketch();
  }

  finish(alt: boolean): void {
    const { points } = this;
    if (points.length < this.fewestPoints) return;
    this.cancel();
    this.kind.complete(this.host, points, alt);
  }

  dropLastPoint(): void {
    this.setPoints(this.points.slice(0, -1));
  }

  cancel(): void {
    this.trail = null;
    this.setPoints([]);
  }

  private get fewestPoints(): number {
    return this.kind.isClosed ? 3 : 2;
  }

  private setPoints(points: Point[]): void {
    this.points = points;
    this.lastClick = null;
    this.host.update({ pointsPlaced: points.length, canFinish: points.length >= this.fewestPoints });
    this.showSketch();
  }

  private closingPoint({ point, resolution }: Pointer): Point | null {
    if (!this.kind.isClosed || this.points.length < 3) return null;
    const first = cyclic(this.points, 0);
    return distance(first, point) < REACH * resolution ? first : null;
  }

  private cling({ point, resolution }: Pointer, reach: number): Point | null {
    const { state, size } = this.host;
    return this.kind.clings && state.snapping ? snap(state.history.present, size, point, reach * resolution) : null;
  }

  private anchor(pointer: Pointer): Point | null {
    return this.closingPoint(pointer) ?? this.cling(pointer, this.trail?.hasMoved ? FREEHAND_REACH : REACH);
  }

  private showSketch(): void {
    const { host, points, pointer, trail, kind } = this;
    if (!pointer) return;
    const anchor = this.anchor(pointer);
    const path = [...points, ...(trail?.points ?? []), anchor ?? pointer.point];
    const lines = [kind.isClosed && trail?.hasMoved ? closed(path) : path];
    host.show({ lines, points, anchor, cursor: "crosshair", ...kind.look?.(host, path, pointer.alt) });
  }
}
