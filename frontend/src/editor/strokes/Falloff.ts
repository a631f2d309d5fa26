import type { Grid } from "./Grid";

/** A function of the distance between two cells, worked out once for each offset. */
export class Falloff {
  private readonly byOffset: Float32Array;

  /** The distance is a share of the photo's side. */
  constructor(
    private readonly cells: Grid,
    of: (distance: number) => number,
  ) {
    const { width, count } = cells;
    this.byOffset = new Float32Array(count).map((_, offset) =>
      of(Math.hypot(offset % width, Math.floor(offset / width)) / Math.sqrt(count)),
    );
  }

  /** Adds to each cell of `target` the function of its distance from `centre`. */
  addAround(centre: number, target: Float32Array): void {
    const { width, height } = this.cells;
    const [column, row] = [centre % width, Math.floor(centre / width)];
    for (let y = 0, cell = 0; y < height; y++) {
      const start = Math.abs(y - row) * width;
      for (let x = 0; x < width; x++, cell++) target[cell]! += this.byOffset[start + Math.abs(x - column)]!;
    }
  }
}
