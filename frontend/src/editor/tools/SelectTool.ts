import { boxArea, boxAround, boxesMeet, cyclic, ringContains, samePoint } from "../geometry/plane";
import { regionContains } from "../geometry/regions";
import { nearestAnchor } from "../geometry/snapping";
import { type EditorState, isShown, OUTLINE_ID, selectedRegion } from "../state";
import { gripAt } from "./grips";
import { type Dragged, type Grip, type Pointer, REACH, type Tool, type ToolHost } from "./tool";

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
    const isOnSelected =
      vertex &&
      selectedRegion(this.host.state)
        ?.rings.flat()
        .some((each) => samePoint(each, vertex));
    if (selection && isOnSelected) return this.host.update({ selection: { id: selection.id, vertex } });

    // Another click reaches the shape underneath, since a box of mesh can cover most of a face.
    const ids = idsAt(this.host.state, pointer);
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

/** The visible shapes under the pointer: marks, the outline, objects from the smallest, and the region. */
function idsAt(state: EditorState, { point, resolution }: Pointer): string[] {
  const { regions, objects, marks = [], outline = [] } = state.history.present;
  const reach = REACH * resolution;
  const lines = [
    ...marks.filter(({ points }) => nearestAnchor({ lines: [points] }, point, reach)),
    ...(nearestAnchor({ rings: [outline] }, point, reach / 2) ? [{ id: OUTLINE_ID }] : []),
  ].filter(() => isShown(state, "marks"));
  const boxes = objects
    .filter(({ box }) => isShown(state, "occlusions") && boxesMeet(box, boxAround(point)))
    .filter((object) => !object.outline || ringContains(object.outline, point))
    .sort((a, b) => boxArea(a.box) - boxArea(b.box));
  const ground = regions.filter((region) => isShown(state, "domains") && regionContains(region, point));
  return [...lines, ...boxes, ...ground].map((shape) => shape.id);
}
