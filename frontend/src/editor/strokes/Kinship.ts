import { Falloff } from "./Falloff";
import type { Features } from "./features";
import { SETTINGS } from "./settings";
import { product, weightedSum } from "./vectors";

const MOST_REMEMBERED = 600;

/** How alike two cells look, and a little of how near they lie: the kernel of the regression. */
export class Kinship {
  private readonly remembered = new Map<number, Float32Array>();
  private readonly nearness: Falloff;
  private readonly squares: Float32Array;

  constructor(private readonly features: Features) {
    const { channels } = features;
    this.squares = weightedSum(
      channels.map((each) => product(each, each)),
      channels.map(() => 1),
    );
    const { kinWeight, kinRange } = SETTINGS;
    this.nearness = new Falloff(
      features.cells,
      (apart) => kinWeight * (1 + apart / kinRange) * Math.exp(-apart / kinRange),
    );
  }

  /** Of one cell with every other. */
  of(cell: number): Float32Array {
    const known = this.remembered.get(cell);
    if (known) return known;
    // The squared distance, as the two cells' own squares less twice their product.
    const { channels } = this.features;
    const kinship = weightedSum(
      [...channels, this.squares],
      [...channels.map((each) => -2 * each[cell]!), 1],
      this.squares[cell],
    );
    for (let other = 0; other < kinship.length; other++) {
      kinship[other] = Math.exp(-Math.sqrt(Math.max(0, kinship[other]!)));
    }
    this.nearness.addAround(cell, kinship);
    if (this.remembered.size >= MOST_REMEMBERED) this.remembered.clear();
    this.remembered.set(cell, kinship);
    return kinship;
  }
}
