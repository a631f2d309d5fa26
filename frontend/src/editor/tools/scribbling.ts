/** The brush whose strokes say what a rock is, and leave it to the mapper to find how far it reaches. */
import { currentClass } from "../state";
import type { Stroke } from "../strokes/StrokeMapper";
import type { MapDocument, Region } from "../types";
import type { BrushKind } from "./BrushTool";

/** In screen pixels, so that zooming in gives a stroke that fits inside a thin vein. */
const STROKE_WIDTH = 5;

interface Run {
  /** The map before the first of the strokes. */
  base: MapDocument;
  strokes: Stroke[];
}

/** By the regions that a run gave, so that undo takes back a stroke, and any other edit to them starts a new run. */
const runs = new WeakMap<Region[], Run>();

export function runBehind(document: MapDocument): Run {
  const run = runs.get(document.regions);
  return run && run.base.outline === document.outline ? run : { base: document, strokes: [] };
}

export const SCRIBBLE: BrushKind = {
  width: (_, { resolution }) => STROKE_WIDTH * resolution,
  colour: ({ state }) => currentClass(state, "domains")?.colour,
  complete: (host, points, width) => {
    const { mapper } = host.state;
    const domain = currentClass(host.state, "domains");
    if (!mapper || !domain) return;
    host.edit((document) => {
      const { base, strokes: earlier } = runBehind(document);
      const strokes = [...earlier, { classId: domain.class_id, points, width }];
      const regions = [...mapper.apply(base, strokes).regions];
      runs.set(regions, { base, strokes });
      return { ...document, regions, assisted: true };
    });
  },
};
