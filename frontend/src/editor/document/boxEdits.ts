/** Edits to the object boxes. A box that a person has touched loses the model's score. */
import { boundsOf, boxArea, clamp, ontoPhoto, toGrid } from "../geometry/plane";
import type { Box, MapDocument, ObjectBox, Point, Size } from "../types";
import { newId } from "./ids";

export function boxBetween(a: Point, b: Point, size: Size): Box {
  return boundsOf([ontoPhoto(a, size), ontoPhoto(b, size)]);
}

/** Stops at the photo's border, at its full size. */
export function shiftedBox([x0, y0, x1, y1]: Box, by: Point, size: Size): Box {
  const [dx, dy] = toGrid([clamp(by[0], -x0, size.width - x1), clamp(by[1], -y0, size.height - y1)]);
  return [x0 + dx, y0 + dy, x1 + dx, y1 + dy];
}

export function addBox(document: MapDocument, box: Box, classId: number): MapDocument {
  if (boxArea(box) === 0) return document;
  return { ...document, objects: [...document.objects, { id: newId(), class_id: classId, box }] };
}

export function changeBox(
  document: MapDocument,
  id: string,
  change: Partial<Pick<ObjectBox, "box" | "class_id">>,
): MapDocument {
  const old = document.objects.find((object) => object.id === id);
  if (!old) return document;
  const { box, class_id } = { ...old, ...change };
  const same = class_id === old.class_id && box.every((value, index) => value === old.box[index]);
  if (same || boxArea(box) === 0) return document;
  return { ...document, objects: document.objects.map((object) => (object === old ? { id, class_id, box } : object)) };
}

export function deleteBox(document: MapDocument, id: string): MapDocument {
  return { ...document, objects: document.objects.filter((object) => object.id !== id) };
}
