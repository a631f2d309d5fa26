import { EdgeBlur } from "./EdgeBlur";
import type { Example } from "./Example";
import type { Features } from "./features";
import { Kinship } from "./Kinship";
import { Nearness } from "./Nearness";
import { Regression } from "./Regression";
import { SETTINGS } from "./settings";
import { dotProduct, product, weightedSum } from "./vectors";

/** For each class, its probability in each cell. */
export type Chances = Map<number, Float32Array>;

/**
 * Classifies cells from a few examples. Looks and position give a first guess. Then, for a few rounds, each cell leans
 * towards its neighbours' class, and towards the class whose ground as a whole it most resembles.
 */
export class Classifier {
  private readonly kinship: Kinship;
  private readonly nearness: Nearness;
  private readonly blur: EdgeBlur;
  private readonly variances: number[];

  constructor(private readonly features: Features) {
    this.kinship = new Kinship(features);
    this.nearness = new Nearness(features.cells);
    this.blur = new EdgeBlur(features);
    this.variances = features.channels.map((each) => dotProduct(each, each) / each.length + SETTINGS.leastVariance);
  }

  /** `face` is 1 in the cells that have a say, and 0 in the others. */
  classify(examples: Example[], face: Float32Array): Chances {
    const classIds = [...new Set(examples.map((example) => example.classId))];
    const regression = new Regression(this.kinship, examples, classIds);
    const evidence = this.evidence(regression, examples, classIds);
    const familiarity = regression.familiarity();
    let scores = evidence;
    for (let round = 0; round < SETTINGS.rounds; round++) {
      scores = softmax(scores, face).map((chance, index) => {
        const terms = [evidence[index]!, this.blur.apply(chance), this.resemblance(product(chance, familiarity))];
        return weightedSum(terms, [SETTINGS.evidenceWeight, SETTINGS.neighbourWeight, SETTINGS.resemblanceWeight]);
      });
    }
    const chances = softmax(scores.map((score) => weightedSum([score], [SETTINGS.lastWeight])));
    return new Map(chances.map((chance, index) => [classIds[index]!, chance]));
  }

  /** Position counts for more on a face where it, rather than looks, foretells each stroke from the others. */
  private evidence(regression: Regression, examples: Example[], classIds: number[]): Float32Array[] {
    const { usual, most, ownRate, looksRate } = SETTINGS.nearnessWeight;
    const trust = ownRate * (this.nearness.hitRate(examples) - 0.5) + looksRate * (regression.hitRate() - 0.5);
    const weights = [Math.min(most, usual * Math.exp(trust)), SETTINGS.looksWeight];
    const byPosition = this.nearness.evidence(examples, classIds);
    return regression.evidence().map((byLooks, index) => weightedSum([byPosition[index]!, byLooks], weights));
  }

  /** The linear discriminant of the ground that a class holds so far. */
  private resemblance(chance: Float32Array): Float32Array {
    const { channels } = this.features;
    const area = dotProduct(chance, new Float32Array(chance.length).fill(1)) + 0.01;
    const means = channels.map((channel) => dotProduct(channel, chance) / area);
    const weights = means.map((mean, index) => mean / this.variances[index]!);
    return weightedSum(channels, weights, -weights.reduce((sum, weight, index) => sum + weight * means[index]!, 0) / 2);
  }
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
