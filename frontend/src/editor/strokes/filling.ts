import type { MapDocument } from "../types";
import { type Ground, UNMAPPED } from "./Ground";
import { patched } from "./patching";
import { absorbSpecks } from "./specks";
import type { Stroke } from "./Stroke";
import { traceRings } from "./tracing";

/** Shares all unmapped ground among the strokes' classes. */
export function filled(ground: Ground, map: MapDocument, strokes: Stroke[]): MapDocument {
  const labels = ground.classify(ground.examplesFrom(strokes), map.outline);
  const painted = ground.paint(strokes);
  for (let pixel = 0; pixel < labels.length; pixel++) if (painted[pixel]) labels[pixel] = painted[pixel]!;
  absorbSpecks(ground.pixels, labels, painted);
  const rings = traceRings(ground.pixels, labels, ground.size);
  return patched(map, { rings, yielding: new Set([UNMAPPED]), strokes }, ground.size);
}
