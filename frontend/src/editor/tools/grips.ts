/** The parts of a map that can be dragged, and what dragging each one does. */
import { changeObjectOutline } from "../document/boxEdits";
import { setOutline } from "../document/faceEdits";
import { changeMark } from "../document/markEdits";
import { type Hold, pull, pulledChain, takeHold } from "../document/vertexEdits";
import { boxAround, closed, ontoPhoto, pointKey } from "../geometry/plane";
import { regionBounds } from "../geometry/regions";
import { type Anchor, nearestAnchor, regionsMeeting, snap } from "../geometry/snapping";
import { isShown, selectedBox, selectedMark, selectedOutline, selectedRegion } from "../state";
import type { MapDocument, Point } from "../types";
import { boxGrip } from "./boxGrip";
import { type Dragged, type Grip, type Pointer, REACH, type ToolHost } from "./tool";

/** Screen pixels of contact, on each side of the pointer, that follow a drag. */
const PULL_RADIUS = 48;
/** A region smaller than this on screen must be selected first, or a crowded map would leave nowhere to pan from. */
const SMALLEST_UNSELECTED = 80;

export function gripAt(host: ToolHost, pointer: Pointer): Grip | null {
  const { state, size } = host;
  if (state.readOnly) return null;
  const [object, mark, outline] = [selectedBox(state), selectedMark(state), selectedOutline(state)];
  if (object?.outline) {
    return pathGrip(host, pointer, object.outline, true, (map, ring) =>
      changeObjectOutline(map, size, object.id, ring),
    );
  }
  if (object) return boxGrip(host, object, pointer);
  if (mark) return pathGrip(host, pointer, mark.points, false, (map, points) => changeMark(map, mark.id, { points }));
  if (outline) return pathGrip(host, pointer, outline, true, (map, ring) => setOutline(map, size, ring));
  const held = contactAt(host, pointer);
  return held && contactGrip(host, held, pointer);
}

function contactAt({ state, size }: ToolHost, { point, resolution }: Pointer): Anchor | null {
  const reach = REACH * resolution;
  const onSelected = nearestAnchor({ rings: selectedRegion(state)?.rings }, point, reach);
  if (onSelected || !isShown(state, "domains")) return onSelected;
  const rings = regionsMeeting(state.history.present.regions, boxAround(point, reach))
    .filter((region) => {
      const [x0, y0, x1, y1] = regionBounds(region);
      return Math.max(x1 - x0, y1 - y0) > SMALLEST_UNSELECTED * resolution;
    })
    .flatMap((region) => region.rings.slice(0, 1));
  const held = nearestAnchor({ rings }, point, reach / 2);
  const isOnBorder = ([x, y]: Point) => x === 0 || y === 0 || x === size.width || y === size.height;
  return held && !isOnBorder(held.point) ? held : null;
}

function contactGrip({ state, size }: ToolHost, held: Anchor, start: Pointer): Grip {
  const { present } = state.history;
  let hold: Hold | undefined;

  const dragTo = ({ point, resolution }: Pointer): Dragged => {
    const taken = (hold ??= takeHold(present, held, PULL_RADIUS * start.resolution));
    const moving = new Set(taken.chain.filter(({ share }) => share > 0).map((link) => pointKey(link.point)));
    for (const end of taken.edge ?? []) moving.add(pointKey(end));
    const isMoving = (vertex: Point) => moving.has(pointKey(vertex));
    const anchor = state.snapping ? snap(present, size, point, REACH * resolution, isMoving) : null;
    const place = anchor ?? ontoPhoto(point, size);
    const branches = taken.branches.length > 2 ? taken.branches.map((end) => [end, place]) : [];
    return {
      sketch: { lines: [pulledChain(taken, size, place), ...branches], points: [place], anchor, cursor: "move" },
      edit: (document) => pull(document, size, taken, place),
    };
  };
  return { sketch: { anchor: held.point, cursor: "move" }, vertex: held.isOnEdge ? undefined : held.point, dragTo };
}

/** Dragging a vertex moves it, and dragging an edge adds one. */
function pathGrip(
  { size }: ToolHost,
  start: Pointer,
  path: Point[],
  isClosed: boolean,
  replace: (document: MapDocument, path: Point[]) => MapDocument,
): Grip | null {
  const held = nearestAnchor({ [isClosed ? "rings" : "lines"]: [path] }, start.point, REACH * start.resolution);
  if (!held) return null;
  const dragTo = ({ point }: Pointer): Dragged => {
    const place = ontoPhoto(point, size);
    const moved = held.isOnEdge ? path.toSpliced(held.index + 1, 0, place) : path.with(held.index, place);
    return {
      sketch: { lines: [isClosed ? closed(moved) : moved], points: [place], cursor: "move" },
      edit: (document) => replace(document, moved),
    };
  };
  return { sketch: { anchor: held.point, cursor: "move" }, dragTo };
}
