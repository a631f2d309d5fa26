import { type Example, groupsOf } from "./Example";
import type { Kinship } from "./Kinship";
import { solve, weightedSum } from "./vectors";

/** What looks say: a Gaussian process regression from examples to all cells. */
export class Regression {
  private readonly kinships: Float32Array[];
  private readonly inverse: number[][];
  /** These two are by class, then by example. */
  private readonly targets: number[][];
  private readonly weights: number[][];

  constructor(
    kinship: Kinship,
    private readonly examples: Example[],
    private readonly classIds: number[],
  ) {
    this.kinships = examples.map(({ cell }) => kinship.of(cell));
    const identity = examples.map((_, row) => examples.map((_, column) => Number(row === column)));
    const covariance = this.kinships.map((kin, row) =>
      examples.map(({ cell, doubt }, column) => kin[cell]! + doubt * identity[row]![column]!),
    );
    this.targets = classIds.map((id) => examples.map(({ classId }) => Number(classId === id) - 1 / classIds.length));
    const solutions = solve(covariance, [...identity, ...this.targets]);
    [this.inverse, this.weights] = [solutions.slice(0, examples.length), solutions.slice(examples.length)];
  }

  /** For each class, the evidence for it in each cell. */
  evidence(): Float32Array[] {
    return this.weights.map((weights) => weightedSum(this.kinships, weights));
  }

  /** Each cell's kinship with the example that is most like it. It is low for sky, mesh and whatever has no stroke. */
  familiarity(): Float32Array {
    const most = new Float32Array(this.kinships[0]!.length);
    for (const kinship of this.kinships) {
      for (let cell = 0; cell < most.length; cell++) most[cell] = Math.max(most[cell]!, kinship[cell]!);
    }
    return most;
  }

  /** The share of examples whose class it gets right with their own stroke left out, which needs no second fit. */
  hitRate(): number {
    const hits = groupsOf(this.examples).flatMap((group) => {
      const ofGroup = (values: number[]) => group.map((place) => values[place]!);
      const errors = solve(
        group.map((place) => ofGroup(this.inverse[place]!)),
        this.weights.map(ofGroup),
      );
      return group.filter((place, index) => {
        const guesses = this.targets.map((target, k) => target[place]! - errors[k]![index]!);
        return this.classIds[guesses.indexOf(Math.max(...guesses))] === this.examples[place]!.classId;
      });
    });
    return hits.length / this.examples.length;
  }
}
