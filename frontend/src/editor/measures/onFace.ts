import { rework } from "../document/rework";
import { ringContains } from "../geometry/plane";
import { nearestAnchor } from "../geometry/snapping";
import type { MapDocument, Point, Region, Size } from "../types";

/** Pixels that rounding may leave a vertex outside the outline. */
const ROUNDING = 0.125;

const checked = new WeakMap<Region, { outline: Point[]; isInside: boolean }>();
const clipped = new WeakMap<MapDocument, Region[]>();

/** The regions as far as they lie within the outline. The editor keeps them there, but a map from the API may not. */
export function regionsOnFace(document: MapDocument, { width, height }: Size): Region[] {
  const { regions, outline } = document;
  if (!outline || regions.every((region) => isInside(region, outline))) return regions;
  const onFace = clipped.get(document) ?? rework(document, { zone: [0, 0, width, height] }).regions;
  clipped.set(document, onFace);
  return onFace;
}

function isInside(region: Region, outline: Point[]): boolean {
  let known = checked.get(region);
  if (known?.outline !== outline) {
    const holds = (point: Point) =>
      ringContains(outline, point) || !!nearestAnchor({ rings: [outline] }, point, ROUNDING);
    checked.set(region, (known = { outline, isInside: region.rings[0]?.every(holds) ?? true }));
  }
  return known.isInside;
}
