/** The lines where the section, or the plan's level, cuts the domains' surfaces. */
import { type Object3D, Plane, Vector3 } from "three";

import { trace } from "../geometry/sections";
import { thickLines } from "./drawing";
import type { Look } from "./look";
import type { Chunk } from "./Surfaces";

const WIDTHS = { interpolated: 1.5, observed: 5 };

/** A plan cuts each chunk at the mid-height of its own face, so that it follows a drive up its gradient. */
export function traces(chunks: Chunk[], section: Plane | null, look: Look): Object3D[] {
  if (!section && !look.isPlan) return [];
  const kinds = look.showsInterpolated ? (["interpolated", "observed"] as const) : (["observed"] as const);
  // Where two domains share a contact, the first in the list is drawn last.
  return kinds.flatMap((kind) =>
    look.shownDomains.flatMap((classId, rank) => {
      const ends: number[] = [];
      for (const { height, surfaces } of chunks) {
        const plane = section ?? new Plane(new Vector3(0, 0, -1), height);
        for (const each of surfaces) if (each.classId === classId) trace(plane, each.positions, each[kind], ends);
      }
      const style = { color: look.colours[classId], linewidth: WIDTHS[kind], depthTest: false, transparent: true };
      return thickLines(ends, style, 2 + 1 / (1 + rank));
    }),
  );
}
