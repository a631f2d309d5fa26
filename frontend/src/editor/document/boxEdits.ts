/** Edits to the object boxes. A box that a person has touched loses the model's score. */
import { simpleRing } from "../geometry/overlay";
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

export function addOutlinedObject(document: MapDocument, size: Size, drawn: Point[], classId: number): MapDocument {
  const outline = simpleRing(drawn, size);
  if (!outline) return document;
  const object = { id: newId(), class_id: classId, box: boundsOf(outline), outline };
  return { ...document, objects: [...document.objects, object] };
}

export function changeObjectOutline(document: MapDocument, size: Size, id: string, drawn: Point[]): MapDocument {
  const outline = simpleRing(drawn, size);
  return outline ? changeBox(document, id, { box: boundsOf(outline), outline }) : document;
}

export function changeBox(
  document: MapDocument,
  id: string,
  change: Partial<Pick<ObjectBox, "box" | "class_id" | "outline">>,
): MapDocument {
  const old = document.objects.find((object) => object.id === id);
  if (!old) return document;
  const { box, class_id, outline } = { ...old, ...change };
  const same =
    class_id === old.class_id && outline === old.outline && box.every((value, index) => value === old.box[index]);
  if (same || boxArea(box) === 0) return document;
  const changed = { id, class_id, box, ...(outline && { outline }) };
  return { ...document, objects: document.objects.map((object) => (object === old ? changed : object)) };
}

export function deleteBox(document: MapDocument, id: string): MapDocument {
  return { ...document, objects: document.objects.filter((object) => object.id !== id) };
}
