import type { Features } from "./features";
import { SETTINGS } from "./settings";
import { addScaled, solve } from "./vectors";

/** A cell whose class is known. */
export interface Example {
  cell: number;
  classId: number;
  /** The variance of its error: the higher, the more readily other examples overrule it. */
  doubt: number;
}

const MOST_REMEMBERED = 600;

/** Gaussian process regression from examples to all cells, by how alike the rock looks and how near it lies. */
export class Regression {
  private readonly remembered = new Map<number, Float32Array>();
  /** By the rows and columns that lie between two cells. */
  private readonly nearness: Float32Array;

  constructor(private readonly features: Features) {
    const { width, count } = features.cells;
    this.nearness = new Float32Array(count).map((_, offset) => {
      const distance = Math.hypot(offset % width, Math.floor(offset / width)) / (SETTINGS.nearRange * Math.sqrt(count));
      return SETTINGS.nearWeight * (1 + distance) * Math.exp(-distance);
    });
  }

  /** For each class, the evidence for it in each cell. */
  evidence(examples: Example[], classIds: number[]): Float32Array[] {
    const kinships = examples.map(({ cell }) => this.kinship(cell));
    const covariance = kinships.map((kinship, row) =>
      examples.map(({ cell, doubt }, column) => kinship[cell]! + (row === column ? doubt : 0)),
    );
    const targets = classIds.map((id) => examples.map(({ classId }) => Number(classId === id) - 1 / classIds.length));
    return solve(covariance, targets).map((weights) => {
      const sum = new Float32Array(this.features.cells.count);
      kinships.forEach((kinship, index) => addScaled(sum, kinship, weights[index]!));
      return sum;
    });
  }

  /** Of one cell with every other. */
  private kinship(cell: number): Float32Array {
    const known = this.remembered.get(cell);
    if (known) return known;
    const { channels, cells } = this.features;
    const kinship = new Float32Array(cells.count);
    for (const channel of channels) {
      const own = channel[cell]!;
      for (let other = 0; other < kinship.length; other++) {
        const difference = channel[other]! - own;
        kinship[other]! += difference * difference;
      }
    }
    const [column, row] = [cell % cells.width, Math.floor(cell / cells.width)];
    for (let y = 0, other = 0; y < cells.height; y++) {
      for (let x = 0; x < cells.width; x++, other++) {
        const nearness = this.nearness[Math.abs(y - row) * cells.width + Math.abs(x - column)]!;
        kinship[other] = Math.exp(-Math.sqrt(kinship[other]!)) + nearness;
      }
    }
    if (this.remembered.size >= MOST_REMEMBERED) this.remembered.clear();
    this.remembered.set(cell, kinship);
    return kinship;
  }
}
