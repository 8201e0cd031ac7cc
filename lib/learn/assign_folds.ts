import { seededRandom, shuffle } from "../base/mod.ts";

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
