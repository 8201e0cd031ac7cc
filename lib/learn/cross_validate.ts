import { seededRandom, shuffle } from "../base/mod.ts";
import { scoresOf, type SvmOptions, trainLinearSvm } from "./linear_svm.ts";
import { type SparseRow, widthOf } from "./sparse_row.ts";

/** A fold for each example. Examples of one group share a fold, and the folds are as even as the groups allow. */
export function assignFolds(groups: readonly unknown[], { folds = 5, seed = 1 } = {}): number[] {
  const members = shuffle([...Map.groupBy(groups.keys(), (i) => groups[i]).values()], seededRandom(seed));
  const sizes = new Array<number>(folds).fill(0);
  const foldOf = new Array<number>(groups.length);
  for (const group of members.sort((a, b) => b.length - a.length)) {
    const smallest = sizes.indexOf(Math.min(...sizes));
    sizes[smallest]! += group.length;
    for (const i of group) foldOf[i] = smallest;
  }
  return foldOf;
}

/** Each example's scores from a model that was trained without its fold. */
export function heldOutScores(
  rows: readonly SparseRow[],
  labels: readonly number[],
  { foldOf, ...options }: SvmOptions & { foldOf: readonly number[] },
): number[][] {
  const { features = widthOf(rows), classes = labels.reduce((most, label) => Math.max(most, label + 1), 0) } = options;
  const scores = new Array<number[]>(rows.length);
  for (const [fold, members] of Map.groupBy(rows.keys(), (i) => foldOf[i])) {
    const sampleWeights = foldOf.map((own, i) => own === fold ? 0 : options.sampleWeights?.[i] ?? 1);
    const model = trainLinearSvm(rows, labels, { ...options, features, classes, sampleWeights });
    for (const i of members) scores[i] = scoresOf(model, rows[i]!);
  }
  return scores;
}
