import { type Random, seededRandom, shuffle } from "../base/mod.ts";
import { addTo, dot, type SparseRow, squaredLength, widthOf } from "./sparse_row.ts";

/** One weight vector and one bias for each class. Classes are numbered from 0. */
export interface LinearModel {
  readonly weights: readonly Float32Array[];
  readonly biases: readonly number[];
}

export interface SvmOptions {
  /** @default one more than the highest label */
  classes?: number;
  /** @default one more than the highest index */
  features?: number;
  /** How much a margin error costs against the size of the weights. @default 1 */
  cost?: number;
  /** Multiplies the cost of each class's own examples; `"balanced"` makes every class weigh the same. @default 1 each */
  classWeights?: "balanced" | ArrayLike<number>;
  /** Multiplies the cost of each example. One that weighs 0 is left out. @default 1 each */
  sampleWeights?: ArrayLike<number>;
  /** Training stops once no gradient exceeds this. @default 0.1 */
  tolerance?: number;
  /** @default 100 */
  maxPasses?: number;
  /** @default 1 */
  seed?: number;
}

/**
 * Trains one-versus-rest linear SVMs with the squared hinge loss. A label of -1 is a negative example for every class.
 *
 * ```ts
 * import { strictEqual } from "node:assert";
 * import { sparseRow } from "./sparse_row.ts";
 * const rows = [sparseRow([[0, 1]]), sparseRow([[1, 1]])];
 * strictEqual(bestOf(scoresOf(trainLinearSvm(rows, [0, 1]), rows[1]!)), 1);
 * ```
 */
export function trainLinearSvm(
  rows: readonly SparseRow[],
  labels: ArrayLike<number>,
  options: SvmOptions = {},
): LinearModel {
  const { cost = 1, sampleWeights, tolerance = 0.1, maxPasses = 100, seed = 1, features = widthOf(rows) } = options;
  const classOf = Int32Array.from(labels);
  const weightOf = Float64Array.from(classOf, (_, i) => sampleWeights?.[i] ?? 1);
  const classes = options.classes ?? classOf.reduce((most, label) => Math.max(most, label + 1), 0);
  const classWeights = options.classWeights === "balanced" ? balance(classOf, weightOf) : options.classWeights;
  const lengths = Float64Array.from(rows, squaredLength);
  const random = seededRandom(seed);
  const planes = Array.from({ length: classes }, (_, own) => {
    const signs = Int8Array.from(classOf, (label) => label === own ? 1 : -1);
    const costs = weightOf.map((weight, i) => cost * weight * (signs[i]! > 0 ? classWeights?.[own] ?? 1 : 1));
    return separate({ rows, lengths, signs, costs }, { features, tolerance, maxPasses, random });
  });
  return { weights: planes.map(({ weights }) => weights), biases: planes.map(({ bias }) => bias) };
}

/** Each class's signed distance from its boundary. */
export function scoresOf({ weights, biases }: LinearModel, row: SparseRow): number[] {
  return weights.map((own, index) => dot(row, own) + biases[index]!);
}

/** The index of the highest score; the first of equals. */
export function bestOf(scores: readonly number[]): number {
  return scores.reduce((best, score, index) => score > scores[best]! ? index : best, 0);
}

function balance(labels: Int32Array, weights: Float64Array): number[] {
  const totals: number[] = [];
  labels.forEach((label, i) => label >= 0 && weights[i]! > 0 && (totals[label] = (totals[label] ?? 0) + weights[i]!));
  const present = totals.filter(Boolean);
  const mean = present.reduce((sum, total) => sum + total, 0) / present.length;
  return totals.map((total) => mean / total);
}

interface Examples {
  rows: readonly SparseRow[];
  lengths: Float64Array;
  signs: Int8Array;
  costs: Float64Array;
}

/** Dual coordinate descent with shrinking (Hsieh et al., ICML 2008). The bias is the weight of a constant feature. */
function separate(
  { rows, lengths, signs, costs }: Examples,
  { features, tolerance, maxPasses, random }: {
    features: number;
    tolerance: number;
    maxPasses: number;
    random: Random;
  },
): { weights: Float32Array; bias: number } {
  const weights = new Float32Array(features);
  const alphas = new Float64Array(rows.length);
  const order = Int32Array.from(rows.keys()).filter((i) => costs[i]! > 0);
  let bias = 0;
  let active = order.length;
  let setAsideAbove = Infinity;
  for (let pass = 0; pass < maxPasses; pass++) {
    const sawAll = active === order.length;
    let steepest = 0;
    let highest = 0;
    shuffle(order.subarray(0, active), random);
    for (let at = 0; at < active; at++) {
      const i = order[at]!;
      const ridge = 0.5 / costs[i]!;
      const gradient = signs[i]! * (dot(rows[i]!, weights) + bias) - 1 + ridge * alphas[i]!;
      if (alphas[i] === 0 && gradient >= 0) {
        // Well outside the margin, it is unlikely to matter again; a last pass over all examples makes sure.
        if (gradient > setAsideAbove) {
          order[at--] = order[--active]!;
          order[active] = i;
        }
        continue;
      }
      steepest = Math.max(steepest, Math.abs(gradient));
      highest = Math.max(highest, gradient);
      const step = Math.max(-alphas[i]!, -gradient / (lengths[i]! + 1 + ridge));
      alphas[i]! += step;
      addTo(weights, rows[i]!, step * signs[i]!);
      bias += step * signs[i]!;
    }
    if (steepest > tolerance) setAsideAbove = highest / 4;
    else if (sawAll) break;
    else [active, setAsideAbove] = [order.length, tolerance];
  }
  return { weights, bias };
}
