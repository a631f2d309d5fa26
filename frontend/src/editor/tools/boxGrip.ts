import { boxBetween, changeBox, shiftedBox } from "../document/boxEdits";
import { boxAround, boxesMeet, clamp } from "../geometry/plane";
import type { Box, ObjectBox, Point } from "../types";
import { boxSketch } from "./BoxTool";
import { type Dragged, type Grip, type Pointer, REACH, type ToolHost } from "./tool";

/** Which side of a box the pointer is on, along one axis: the low one, the high one or neither. */
type Side = -1 | 0 | 1;

/** A side or a corner resizes the box, and its middle moves it. */
export function boxGrip({ size }: ToolHost, { id, box }: ObjectBox, start: Pointer): Grip | null {
  const reach = REACH * start.resolution;
  if (!boxesMeet(box, boxAround(start.point, reach))) return null;
  const [x0, y0, x1, y1] = box;
  const [sideX, sideY] = [sideAt(start.point[0], x0, x1, reach), sideAt(start.point[1], y0, y1, reach)];
  const cursor = cursorFor(sideX, sideY);

  const boxAt = (point: Point): Box => {
    const [dx, dy] = [point[0] - start.point[0], point[1] - start.point[1]];
    if (!sideX && !sideY) return shiftedBox(box, [dx, dy], size);
    const corner = (side: Side, x: number, y: number): Point => [
      sideX === side ? x + dx : x,
      sideY === side ? y + dy : y,
    ];
    return boxBetween(corner(-1, x0, y0), corner(1, x1, y1), size);
  };
  const dragTo = ({ point }: Pointer): Dragged => ({
    sketch: { ...boxSketch(boxAt(point)), cursor },
    edit: (document) => changeBox(document, id, { box: boxAt(point) }),
  });
  return { sketch: { cursor }, dragTo };
}

function sideAt(value: number, low: number, high: number, reach: number): Side {
  // However small the box, its middle third moves it.
  const margin = clamp(reach, 0, (high - low) / 3);
  return value < low + margin ? -1 : value > high - margin ? 1 : 0;
}

function cursorFor(sideX: Side, sideY: Side): string {
  if (sideX && sideY) return sideX === sideY ? "nwse-resize" : "nesw-resize";
  return sideX ? "ew-resize" : sideY ? "ns-resize" : "move";
}
