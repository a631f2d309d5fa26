import { paint, subtract } from "../document/regionEdits";
import { distance } from "../geometry/plane";
import { snap } from "../geometry/snapping";
import { currentClass } from "../state";
import type { Point } from "../types";
import { type Pointer, REACH, type Tool, type ToolHost } from "./tool";

/** Screen pixels within which a click repeats the one before, as the second half of a double click does. */
const SAME_SPOT = 3;

/** Idle -> placing points -> closed or cancelled. */
export class PolygonTool implements Tool {
  private points: Point[] = [];
  private lastClick: Point | null = null;
  private pointer: Pointer | null = null;

  constructor(private readonly host: ToolHost) {}

  hover(pointer: Pointer): void {
    this.pointer = pointer;
    this.showSketch();
  }

  click(pointer: Pointer): void {
    this.pointer = pointer;
    if (this.closingPoint(pointer)) return this.close(pointer.alt);
    if (this.lastClick && distance(this.lastClick, pointer.point) < SAME_SPOT * pointer.resolution) return;
    this.setPoints([...this.points, this.anchor(pointer) ?? pointer.point]);
    this.lastClick = pointer.point;
  }

  doubleClick(pointer: Pointer): void {
    // A double click on the first point closes with its first half, and must not start a polygon with its second.
    if (this.points.length === 1) this.cancel();
    else this.close(pointer.alt);
  }

  /** With Alt held, the polygon subtracts whatever the toggle says. */
  close(alt: boolean): void {
    const { host, points } = this;
    const domain = currentClass(host.state, "domains");
    if (points.length < 3 || !domain) return;
    this.cancel();
    host.edit((document) =>
      this.subtracts(alt) ? subtract(document, host.size, points) : paint(document, host.size, points, domain.class_id),
    );
  }

  dropLastPoint(): void {
    this.setPoints(this.points.slice(0, -1));
  }

  cancel(): void {
    this.setPoints([]);
  }

  private subtracts(alt: boolean): boolean {
    return alt || this.host.state.subtracting;
  }

  private setPoints(points: Point[]): void {
    this.points = points;
    this.lastClick = null;
    this.host.update({ pointsPlaced: points.length });
    this.showSketch();
  }

  private closingPoint({ point, resolution }: Pointer): Point | null {
    const [first] = this.points;
    return first && this.points.length >= 3 && distance(first, point) < REACH * resolution ? first : null;
  }

  private anchor(pointer: Pointer): Point | null {
    const { state, size } = this.host;
    const { regions } = state.history.present;
    return this.closingPoint(pointer) ?? snap(regions, size, pointer.point, REACH * pointer.resolution);
  }

  private showSketch(): void {
    const { host, points, pointer } = this;
    if (!pointer) return;
    const anchor = this.anchor(pointer);
    const path = [...points, anchor ?? pointer.point];
    const colour = this.subtracts(pointer.alt) ? "#000" : currentClass(host.state, "domains")?.colour;
    host.show({ area: path, lines: [path], points, anchor, colour, cursor: "crosshair" });
  }
}
