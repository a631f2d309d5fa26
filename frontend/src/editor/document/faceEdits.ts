/** Edits to the face as a whole. */
import { overlay, simpleRing } from "../geometry/overlay";
import { ontoPhoto } from "../geometry/plane";
import { orientedRings } from "../geometry/regions";
import type { MapDocument, Point, Size } from "../types";
import { newId } from "./ids";
import { rework } from "./rework";

/** Domains outside the outline are cut away. */
export function setOutline(document: MapDocument, size: Size, drawn: Point[]): MapDocument {
  const outline = simpleRing(drawn, size);
  return outline ? rework({ ...document, outline }, { zone: [0, 0, size.width, size.height] }) : document;
}

/** Takes the domains of another photo's map, stretched to this one, and its outline unless this map has its own. */
export function startFrom(document: MapDocument, size: Size, other: MapDocument, otherSize: Size): MapDocument {
  const stretched = (ring: Point[]) =>
    ring.map(([x, y]) => ontoPhoto([(x * size.width) / otherSize.width, (y * size.height) / otherSize.height], size));
  // Rounding to this photo's grid can make edges cross.
  const shapes = other.regions.map((region) => ({
    rings: orientedRings(region).map(stretched),
    classId: region.class_id,
    rank: 0,
    isFresh: () => true,
  }));
  const regions = overlay(shapes)
    .polygons()
    .map(({ rings, classId }) => ({ id: newId(), class_id: classId, rings }));
  const copy = { ...document, regions, assisted: true };
  const outline = document.outline ?? (other.outline && stretched(other.outline));
  return outline ? setOutline(copy, size, outline) : copy;
}
