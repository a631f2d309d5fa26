import { between, distance, frameOf, ringContains } from "../geometry/plane";
import { orientedRings } from "../geometry/regions";
import type { MapDocument, Point, Size } from "../types";
import { Classifier } from "./Classifier";
import type { Example } from "./Example";
import type { Features } from "./features";
import type { Grid } from "./Grid";
import { SETTINGS } from "./settings";
import { Sharpener } from "./Sharpener";
import { groundUnder, type Stroke } from "./Stroke";

/** The class that stands for ground with no domain, while strokes are worked in. No mine has a class with this id. */
export const UNMAPPED = 0;

/** One photo: reads maps and strokes onto its grids, and classifies its pixels. */
export class Ground {
  readonly cells: Grid;
  readonly pixels: Grid;
  private readonly classifier: Classifier;
  private readonly sharpener: Sharpener;

  constructor(
    features: Features,
    readonly size: Size,
  ) {
    ({ cells: this.cells, pixels: this.pixels } = features);
    this.classifier = new Classifier(features);
    this.sharpener = new Sharpener(features);
  }

  /** The class of each pixel. Examples outside the outline are ignored, and if that leaves none, all is unmapped. */
  classify(examples: Example[], outline: Point[] | undefined): Uint8Array {
    const face = new Uint8Array(this.cells.count);
    this.cells.fill(face, [outline ?? frameOf(this.size)], this.size, 1);
    const inside = examples.filter(({ cell }) => face[cell]);
    if (inside.length === 0) return new Uint8Array(this.pixels.count);
    return this.sharpener.sharpen(this.classifier.classify(inside, new Float32Array(face)));
  }

  rasterise({ regions }: MapDocument, grid: Grid): Uint8Array {
    const labels = new Uint8Array(grid.count);
    for (const region of regions) grid.fill(labels, orientedRings(region), this.size, region.class_id);
    return labels;
  }

  /** The class of the last stroke over each pixel, or 0. */
  paint(strokes: Stroke[]): Uint8Array {
    const labels = new Uint8Array(this.pixels.count);
    for (const stroke of strokes) {
      this.pixels.fill(labels, [groundUnder(stroke, this.size)], this.size, stroke.classId);
      for (const pixel of this.along(stroke, this.pixels)) labels[pixel] = stroke.classId;
    }
    return labels;
  }

  /** The squares on a stroke's centre line, in order, and within the outline if one is given. */
  along({ points }: Stroke, grid: Grid, outline?: Point[]): number[] {
    const line = pointsAlong(points, grid.pitch(this.size) / 2).filter(
      (point) => !outline || ringContains(outline, point),
    );
    return [...new Set(line.map((point) => grid.at(point, this.size)))];
  }

  /** A few cells from each stroke, except where a later one has painted over it. */
  examplesFrom(strokes: Stroke[]): Example[] {
    const painted = this.paint(strokes);
    const most = Math.max(2, Math.min(SETTINGS.examplesPerStroke, Math.floor(SETTINGS.examples / strokes.length)));
    return strokes.flatMap((source) => {
      const { points, classId } = source;
      const standing = pointsAlong(points, this.pixels.pitch(this.size) / 2).filter(
        (point) => painted[this.pixels.at(point, this.size)] === classId,
      );
      const cells = [...new Set(standing.map((point) => this.cells.at(point, this.size)))];
      const chosen = spreadOver(cells, Math.min(most, Math.ceil(cells.length / 2)));
      return chosen.map((cell) => ({ cell, classId, doubt: SETTINGS.strokeDoubt, source }));
    });
  }
}

/** So many of the items, evenly spaced. */
export function spreadOver<T>(items: T[], count: number): T[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, index) => items[Math.floor(((index + 0.5) * items.length) / length)]!);
}

function pointsAlong(line: Point[], spacing: number): Point[] {
  return line.flatMap((to, index) => {
    const from = line[index - 1] ?? to;
    const length = Math.max(1, Math.ceil(distance(from, to) / spacing));
    return Array.from({ length }, (_, step) => between(from, to, (step + 1) / length));
  });
}
