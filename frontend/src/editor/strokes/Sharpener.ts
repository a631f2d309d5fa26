import { distance } from "../geometry/plane";
import type { Point } from "../types";
import type { Chances } from "./Classifier";
import type { Features } from "./features";
import { Grid } from "./Grid";
import { SETTINGS } from "./settings";

const STEPS = [-2, -1, 0, 1, 2];
/** The cells that vote, from the one in question. */
const OFFSETS = STEPS.flatMap((y) => STEPS.map((x): Point => [x, y])).filter(([x, y]) => Math.abs(x * y) < 4);

type Planes<T> = [T, T, T];

/** Brings classes from cells to pixels. Near a contact, a pixel follows the cells around it that have its colour. */
export class Sharpener {
  private readonly pixelsPerCell: number;
  private readonly cellColours: Float32Array[];
  /** A vote's weight: by the pixel's place in its cell and the voter's offset, and by the contrast between them. */
  private readonly closeness: number[][];
  private readonly likeness = new Float32Array(3 * 256).map((_, contrast) =>
    Math.exp(-contrast / SETTINGS.voteContrast),
  );

  constructor(private readonly features: Features) {
    const { cells, pixels, colours } = features;
    this.pixelsPerCell = pixels.width / cells.width;
    const inCell = new Grid(this.pixelsPerCell, this.pixelsPerCell);
    this.closeness = Array.from({ length: inCell.count }, (_, place) => {
      const [x, y] = inCell.centreOf(place).map((value) => value / this.pixelsPerCell - 0.5) as Point;
      return OFFSETS.map((offset) => Math.exp(-(distance(offset, [x, y]) ** 2) / SETTINGS.voteSpread));
    });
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
      const choose = isContested ? this.ballot(cell, chances) : () => winners[cell]!;
      this.forPixels(cell, (pixel, place) => (labels[pixel] = classIds[choose(pixel, place)]!));
    }
    return labels;
  }

  /** Gives the index of the class that the cells around vote for, at a pixel and its place in its cell. */
  private ballot(cell: number, chances: Float32Array[]): (pixel: number, place: number) => number {
    const { cells, colours } = this.features;
    const [x, y] = cells.centreOf(cell);
    const voters = OFFSETS.map(([across, down]) => cells.at([x + across, y + down], cells));
    const [shade, warmth, green] = colours as Planes<Uint8Array>;
    const [shades, warmths, greens] = this.cellColours as Planes<Float32Array>;
    const weights = new Float32Array(voters.length);
    return (pixel, place) => {
      const closeness = this.closeness[place]!;
      for (let index = 0; index < voters.length; index++) {
        const voter = voters[index]!;
        const contrast =
          Math.abs(shade[pixel]! - shades[voter]!) +
          Math.abs(warmth[pixel]! - warmths[voter]!) +
          Math.abs(green[pixel]! - greens[voter]!);
        weights[index] = closeness[index]! * this.likeness[Math.floor(contrast)]!;
      }
      let [winner, most] = [0, 0];
      for (let k = 0; k < chances.length; k++) {
        const chance = chances[k]!;
        let votes = 0;
        for (let index = 0; index < voters.length; index++) votes += weights[index]! * chance[voters[index]!]!;
        if (votes > most) [winner, most] = [k, votes];
      }
      return winner;
    };
  }

  private forPixels(cell: number, visit: (pixel: number, place: number) => void): void {
    const { cells, pixels } = this.features;
    const side = this.pixelsPerCell;
    const corner = side * (Math.floor(cell / cells.width) * pixels.width + (cell % cells.width));
    for (let y = 0; y < side; y++) for (let x = 0; x < side; x++) visit(corner + y * pixels.width + x, y * side + x);
  }
}
