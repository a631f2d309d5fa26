import { fillRest } from "../document/regionEdits";
import type { MapDocument, Size } from "../types";
import { classesUnder, corrected } from "./correcting";
import { readFeatures } from "./features";
import { filled } from "./filling";
import { Ground, UNMAPPED } from "./Ground";
import { groundUnder, type Stroke } from "./Stroke";

export type { Stroke };

/** A base, and what each stroke so far has made of it. Unmapped ground is a region here, so that it keeps its shape. */
interface Run {
  base: MapDocument;
  start: MapDocument;
  labels: Uint8Array;
  steps: { stroke: Stroke; map: MapDocument }[];
}

/** Turns strokes on one photo into a map. docs/architecture.md says how. */
export class StrokeMapper {
  private readonly ground: Ground;
  private run?: Run;

  /** Throws a RangeError if the features are cut short or of another format. */
  constructor(
    features: ArrayBuffer,
    private readonly size: Size,
  ) {
    this.ground = new Ground(readFeatures(features), size);
  }

  /** Quickest when the base and all but the last stroke are the very objects of the call before. */
  apply(base: MapDocument, drawn: Stroke[]): MapDocument {
    const strokes = drawn.filter((stroke) => this.touchesFace(stroke, base));
    if (strokes.length === 0) return base;
    const run = this.runOn(base);
    let map = base.regions.length > 0 ? this.correct(run, strokes) : base;
    if (strokes.some((stroke) => classesUnder(this.ground, run.labels, stroke, base.outline).includes(UNMAPPED))) {
      map = filled(this.ground, map, strokes);
    }
    return { ...base, regions: map.regions.filter((region) => region.class_id !== UNMAPPED) };
  }

  private touchesFace(stroke: Stroke, { outline }: MapDocument): boolean {
    return (
      groundUnder(stroke, this.size).length > 0 && this.ground.along(stroke, this.ground.pixels, outline).length > 0
    );
  }

  private runOn(base: MapDocument): Run {
    if (this.run?.base !== base) {
      const labels = this.ground.rasterise(base, this.ground.pixels);
      this.run = { base, start: fillRest(base, this.size, UNMAPPED), labels, steps: [] };
    }
    return this.run;
  }

  private correct({ start, steps }: Run, strokes: Stroke[]): MapDocument {
    return strokes.reduce((map, stroke, index) => {
      if (steps[index]?.stroke !== stroke) {
        steps.splice(index, Infinity, { stroke, map: corrected(this.ground, map, strokes.slice(0, index + 1)) });
      }
      return steps[index]!.map;
    }, start);
  }
}
