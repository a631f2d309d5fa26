import { boxArea, boxAround, boxesMeet, cyclic } from "../geometry/plane";
import { regionContains } from "../geometry/regions";
import { type EditorState, isShown } from "../state";
import type { Point } from "../types";
import { type Dragged, type Grip, gripAt } from "./grips";
import type { Pointer, Tool, ToolHost } from "./tool";

/** Idle -> holding a grip -> dragging -> released or cancelled. */
export class SelectTool implements Tool {
  private grip: Grip | null = null;
  private dragged: Dragged | null = null;

  constructor(private readonly host: ToolHost) {}

  hover(pointer: Pointer): void {
    this.host.show(gripAt(this.host, pointer)?.sketch ?? {});
  }

  click(pointer: Pointer): void {
    const { selection } = this.host.state;
    const vertex = gripAt(this.host, pointer)?.vertex;
    if (selection && vertex) return this.host.update({ selection: { id: selection.id, vertex } });

    // Another click reaches the shape underneath, since a box of mesh can cover most of a face.
    const ids = idsAt(this.host.state, pointer.point);
    const next = selection ? ids.indexOf(selection.id) + 1 : 0;
    this.host.update({ selection: ids.length > 0 ? { id: cyclic(ids, next) } : null });
    this.hover(pointer);
  }

  press(pointer: Pointer): boolean {
    this.grip = gripAt(this.host, pointer);
    return this.grip !== null;
  }

  drag(pointer: Pointer): void {
    if (!this.grip) return;
    this.dragged = this.grip.dragTo(pointer);
    this.host.show(this.dragged.sketch);
  }

  release(): void {
    const { dragged } = this;
    this.cancel();
    if (dragged) this.host.edit(dragged.edit);
  }

  cancel(): void {
    this.grip = this.dragged = null;
    this.host.show({});
  }
}

/** The visible shapes under a point: boxes, smallest first, then the region. */
function idsAt(state: EditorState, point: Point): string[] {
  const { regions, objects } = state.history.present;
  const boxes = objects
    .filter(({ box }) => isShown(state, "occlusions") && boxesMeet(box, boxAround(point)))
    .sort((a, b) => boxArea(a.box) - boxArea(b.box));
  const ground = regions.filter((region) => isShown(state, "domains") && regionContains(region, point));
  return [...boxes, ...ground].map((shape) => shape.id);
}
