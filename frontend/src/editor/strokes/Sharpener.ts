import type { Chances } from "./Classifier";
import type { Features } from "./features";
import { SETTINGS } from "./settings";

const REACH = 2;

/** Brings classes from cells to pixels. Near a contact, a pixel follows the cells around it that have its colour. */
export class Sharpener {
  private readonly pixelsPerCell: number;
  private readonly cellColours: Float32Array[];

  constructor(private readonly features: Features) {
    const { cells, pixels, colours } = features;
    this.pixelsPerCell = pixels.width / cells.width;
    this.cellColours = colours.map((colour) =>
      new Float32Array(cells.count).map((_, cell) => {
        let sum = 0;
        this.forPixels(cell, (pixel) => (sum += colour[pixel]!));
        return sum / this.pixelsPerCell ** 2;
      }),
    );
  }

  /** The class of each pixel. */
  sharpen(byClass: Chances): Uint8Array {
    const { cells, pixels } = this.features;
    const [classIds, chances] = [[...byClass.keys()], [...byClass.values()]];
    const winners = new Uint8Array(cells.count);
    chances.forEach((chance, index) => {
      for (let cell = 0; cell < cells.count; cell++) {
        if (chance[cell]! > chances[winners[cell]!]![cell]!) winners[cell] = index;
      }
    });
    const labels = new Uint8Array(pixels.count);
    for (let cell = 0; cell < cells.count; cell++) {
      let isContested = false;
      cells.forNeighbours(cell, (other) => (isContested ||= winners[other] !== winners[cell]));
      this.forPixels(cell, (pixel) => {
        labels[pixel] = classIds[isContested ? this.vote(pixel, chances) : winners[cell]!]!;
      });
    }
    return labels;
  }

  private vote(pixel: number, chances: Float32Array[]): number {
    const { cells, pixels, colours } = this.features;
    const [x, y] = pixels.centreOf(pixel).map((value) => value / this.pixelsPerCell) as [number, number];
    const votes = chances.map(() => 0);
    for (let row = Math.max(0, Math.floor(y) - REACH); row < Math.min(cells.height, y + REACH); row++) {
      for (let column = Math.max(0, Math.floor(x) - REACH); column < Math.min(cells.width, x + REACH); column++) {
        const cell = row * cells.width + column;
        let contrast = 0;
        for (let k = 0; k < colours.length; k++)
          contrast += Math.abs(colours[k]![pixel]! - this.cellColours[k]![cell]!);
        const [across, down] = [column + 0.5 - x, row + 0.5 - y];
        const weight = Math.exp(
          -(across * across + down * down) / SETTINGS.voteSpread - contrast / SETTINGS.voteContrast,
        );
        for (let k = 0; k < votes.length; k++) votes[k]! += weight * chances[k]![cell]!;
      }
    }
    return votes.indexOf(Math.max(...votes));
  }

  private forPixels(cell: number, visit: (pixel: number) => void): void {
    const { cells, pixels } = this.features;
    const side = this.pixelsPerCell;
    const corner = side * (Math.floor(cell / cells.width) * pixels.width + (cell % cells.width));
    for (let y = 0; y < side; y++) for (let x = 0; x < side; x++) visit(corner + y * pixels.width + x);
  }
}
