import { distance } from "../geometry/plane";
import { type Example, groupsOf } from "./Example";
import { Falloff } from "./Falloff";
import type { Grid } from "./Grid";
import { SETTINGS } from "./settings";

const POWER = 4;

/** What position alone says: a cell is likely to have the class of the nearest examples. */
export class Nearness {
  private readonly pull: Falloff;

  constructor(private readonly cells: Grid) {
    this.pull = new Falloff(cells, (apart) => (apart + SETTINGS.nearnessCore) ** -POWER);
  }

  /** For each class, about minus the logarithm of each cell's distance from it. */
  evidence(examples: Example[], classIds: number[]): Float32Array[] {
    return classIds.map((id) => {
      const sum = new Float32Array(this.cells.count);
      for (const { cell, classId } of examples) if (classId === id) this.pull.addAround(cell, sum);
      for (let cell = 0; cell < sum.length; cell++) sum[cell] = Math.log(sum[cell]!) / POWER;
      return sum;
    });
  }

  /** The share of examples whose class it gets right with their own stroke left out. */
  hitRate(examples: Example[]): number {
    const centres = examples.map(({ cell }) => this.cells.centreOf(cell));
    const hits = groupsOf(examples).flatMap((group) =>
      group.filter((place) => {
        const gaps = centres.map((each, other) => (group.includes(other) ? Infinity : distance(each, centres[place]!)));
        return examples[gaps.indexOf(Math.min(...gaps))]!.classId === examples[place]!.classId;
      }),
    );
    return hits.length / examples.length;
  }
}
