/** The parts of the selected shape that can be dragged, and what dragging each one does. */
import { boxBetween, changeBox, shiftedBox } from "../document/boxEdits";
import { insertVertex, moveVertex, neighboursOf } from "../document/vertexEdits";
import { boxAround, boxesMeet, clamp, ontoPhoto } from "../geometry/plane";
import { nearestAnchor, snap } from "../geometry/snapping";
import { selectedBox, selectedRegion } from "../state";
import type { Box, MapDocument, ObjectBox, Point, Region } from "../types";
import { boxSketch } from "./BoxTool";
import { type Pointer, REACH, type Sketch, type ToolHost } from "./tool";

export interface Dragged {
  sketch: Sketch;
  edit: (document: MapDocument) => MapDocument;
}

export interface Grip {
  sketch: Sketch;
  vertex?: Point;
  dragTo: (pointer: Pointer) => Dragged;
}

export function gripAt(host: ToolHost, pointer: Pointer): Grip | null {
  const { state } = host;
  if (state.readOnly) return null;
  const [region, object] = [selectedRegion(state), selectedBox(state)];
  if (region) return contactGrip(host, region, pointer);
  if (object) return boxGrip(host, object, pointer);
  return null;
}

function contactGrip({ state, size }: ToolHost, region: Region, start: Pointer): Grip | null {
  const held = nearestAnchor(region.rings, start.point, REACH * start.resolution);
  if (!held) return null;
  const { point: origin, edge } = held;
  const { present } = state.history;
  const cursor = edge ? "copy" : "move";
  let neighbours: Point[] | undefined = edge;

  const dragTo = ({ point, resolution }: Pointer): Dragged => {
    neighbours ??= neighboursOf(present, origin);
    const anchor = snap(present.regions, size, point, REACH * resolution, origin);
    const place = anchor ?? ontoPhoto(point, size);
    return {
      sketch: { lines: neighbours.map((neighbour) => [neighbour, place]), points: [place], anchor, cursor },
      edit: (document) =>
        edge ? insertVertex(document, size, edge, place) : moveVertex(document, size, origin, place),
    };
  };
  return { sketch: { anchor: origin, cursor }, vertex: edge ? undefined : origin, dragTo };
}

/** Which side of a box the pointer is on, along one axis: the low one, the high one or neither. */
type Side = -1 | 0 | 1;

function boxGrip({ size }: ToolHost, { id, box }: ObjectBox, start: Pointer): Grip | null {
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
