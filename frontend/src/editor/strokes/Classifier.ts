import { EdgeBlur } from "./EdgeBlur";
import type { Features } from "./features";
import { type Example, Regression } from "./Regression";
import { SETTINGS } from "./settings";
import { addScaled, dotProduct } from "./vectors";

/** For each class, its probability in each cell. */
export type Chances = Map<number, Float32Array>;

/**
 * Classifies cells from a few examples. The regression gives a first guess. Then, for a few rounds, each cell leans
 * towards its neighbours' class, and towards the class whose ground as a whole it most resembles.
 */
export class Classifier {
  private readonly regression: Regression;
  private readonly blur: EdgeBlur;
  private readonly variances: number[];

  constructor(private readonly features: Features) {
    this.regression = new Regression(features);
    this.blur = new EdgeBlur(features);
    this.variances = features.channels.map((each) => dotProduct(each, each) / each.length + SETTINGS.leastVariance);
  }

  /** `face` is 1 in the cells that have a say, and 0 in the others. */
  classify(examples: Example[], face: Float32Array): Chances {
    const classIds = [...new Set(examples.map((example) => example.classId))];
    const evidence = this.regression.evidence(examples, classIds);
    let scores = evidence.map((each) => scaled(each, SETTINGS.firstWeight));
    for (let round = 0; round < SETTINGS.rounds; round++) {
      scores = softmax(scores, face).map((chance, index) => {
        const score = scaled(this.resemblance(chance), SETTINGS.resemblanceWeight);
        addScaled(score, evidence[index]!, SETTINGS.evidenceWeight);
        addScaled(score, this.blur.apply(chance), SETTINGS.neighbourWeight);
        return score;
      });
    }
    const chances = softmax(scores.map((score) => scaled(score, SETTINGS.lastWeight)));
    return new Map(chances.map((chance, index) => [classIds[index]!, chance]));
  }

  /** The linear discriminant of the ground that a class holds so far. */
  private resemblance(chance: Float32Array): Float32Array {
    const score = new Float32Array(chance.length).fill(1);
    const area = dotProduct(chance, score) + 1;
    const { channels } = this.features;
    const means = channels.map((channel) => dotProduct(channel, chance) / area);
    score.fill(-means.reduce((sum, mean, index) => sum + mean ** 2 / this.variances[index]!, 0) / 2);
    channels.forEach((channel, index) => addScaled(score, channel, means[index]! / this.variances[index]!));
    return score;
  }
}

function scaled(values: Float32Array, factor: number): Float32Array {
  const result = new Float32Array(values.length);
  addScaled(result, values, factor);
  return result;
}

function softmax(scores: Float32Array[], totals?: Float32Array): Float32Array[] {
  const chances = scores.map((score) => new Float32Array(score.length));
  for (let cell = 0; cell < scores[0]!.length; cell++) {
    let [highest, sum] = [-Infinity, 0];
    for (const score of scores) highest = Math.max(highest, score[cell]!);
    for (let k = 0; k < scores.length; k++) sum += chances[k]![cell] = Math.exp(scores[k]![cell]! - highest);
    for (const chance of chances) chance[cell]! *= (totals?.[cell] ?? 1) / sum;
  }
  return chances;
}
