import { clipToPhoto } from "../geometry/clip";
import { exposedPinches } from "../geometry/pinches";
import { boxAround, cornersOf, STEPS_PER_PIXEL } from "../geometry/plane";
import type { MapDocument, Size } from "../types";
import { draw } from "./rework";

/** In grid steps. Rounding can pinch a patch's own edge, so the next one is wider. */
const PATCH_RADII = [1, 1, 2, 2, 4, 4, 8, 8, 16, 16, 32, 32];

/**
 * The last step of every edit to the regions. It widens each pinch that the server would refuse, by a patch too small
 * to see. Should that ever fail, the edit is dropped: a map that cannot be saved would cost all the later ones too.
 */
export function unpinch(before: MapDocument, after: MapDocument, size: Size): MapDocument {
  let document = after;
  for (const [round, radius] of PATCH_RADII.entries()) {
    const pinches = exposedPinches(document.regions);
    if (pinches.length === 0) return document;
    for (const { point, region, beside } of pinches) {
      const patch = clipToPhoto(cornersOf(boxAround(point, radius / STEPS_PER_PIXEL)), size);
      // Along a long sliver the pinch only moves to the patch's edge. A patch of the neighbour opens the hole instead.
      const classId = (round % 2 === 0 ? region : beside).class_id;
      document = draw(document, patch, { classId, rank: 1 });
    }
  }
  return before;
}
