/** Positions in two sequences that belong together. A list of pairs rises in both. */
export type Pair = [before: number, after: number];

/** Part of two sequences: `[from, to)` in each. */
export interface Gap {
  from: Pair;
  to: Pair;
}

/** The largest gap, as the product of its lengths, in which a common subsequence is found exactly. */
const EXACT_CELLS = 40_000;
const MOST_SPLITS = 4;
const NONE = -1;

export const cellsOf = ({ from, to }: Gap): number => (to[0] - from[0]) * (to[1] - from[1]);

export const wholeOf = (a: readonly unknown[], b: readonly unknown[]): Gap => ({
  from: [0, 0],
  to: [a.length, b.length],
});

/** Some pairs, together with whatever `fill` finds in the gaps around them. */
export function fillGaps(pairs: readonly Pair[], whole: Gap, fill: (gap: Gap) => Pair[]): Pair[] {
  const all: Pair[] = [];
  let from = whole.from;
  for (const to of [...pairs, whole.to]) {
    if (cellsOf({ from, to })) { for (const pair of fill({ from, to })) all.push(pair); }
    all.push(to);
    from = [to[0] + 1, to[1] + 1];
  }
  return all.slice(0, -1);
}

/** The pairs with the highest total score. A score of 0 forbids a pair. It takes time for every cell of the gap. */
export function bestPairs({ from, to }: Gap, score: (before: number, after: number) => number): Pair[] {
  const [rows, columns] = [to[0] - from[0], to[1] - from[1]];
  if (!rows || !columns) return [];
  const width = columns + 1;
  const best = new Array<number>((rows + 1) * width).fill(0);
  for (let i = rows - 1; i >= 0; i--) {
    for (let j = columns - 1, at = i * width + j; j >= 0; j--, at--) {
      best[at] = Math.max(best[at + 1]!, best[at + width]!, best[at + width + 1]! + score(from[0] + i, from[1] + j));
    }
  }
  const pairs: Pair[] = [];
  for (let i = 0, j = 0; i < rows && j < columns;) {
    const at = i * width + j;
    const gain = score(from[0] + i, from[1] + j);
    if (gain && best[at] === best[at + width + 1]! + gain) pairs.push([from[0] + i++, from[1] + j++]);
    else if (best[at] === best[at + width]) i++;
    else j++;
  }
  return pairs;
}

/** Of pairs in the order of their first position, the most that also rise in the second. */
function longestRising(pairs: readonly Pair[]): Pair[] {
  const ends: number[] = [];
  const previous = pairs.map(([, after], index) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (pairs[ends[middle]!]![1] < after) low = middle + 1;
      else high = middle;
    }
    ends[low] = index;
    return ends[low - 1];
  });
  const rising: Pair[] = [];
  for (let index = ends.at(-1); index !== undefined; index = previous[index]) rising.push(pairs[index]!);
  return rising.reverse();
}

/** Two sequences of keys. */
export type Keys = readonly [readonly unknown[], readonly unknown[]];

/** Pairs each key's nth occurrence with its nth on the other side; with `onlyUnique`, only keys that occur once. */
export function twinsIn([a, b]: Keys, { from, to }: Gap, { onlyUnique = true } = {}): Pair[] {
  /** For each key, its next place on the later side; `later` chains that to the one after. */
  const places = new Map<unknown, number>();
  const later = new Int32Array(to[1] - from[1]);
  for (let j = to[1] - 1; j >= from[1]; j--) {
    later[j - from[1]] = places.get(b[j]) ?? NONE;
    places.set(b[j], j);
  }
  const pairs: Pair[] = [];
  const repeated = new Set<unknown>();
  for (let i = from[0]; i < to[0]; i++) {
    const j = places.get(a[i]);
    if (j === undefined) continue;
    const next = j === NONE ? NONE : later[j - from[1]]!;
    if (j === NONE || next !== NONE) repeated.add(a[i]);
    if (j === NONE || onlyUnique && next !== NONE) continue;
    pairs.push([i, j]);
    places.set(a[i], next);
  }
  return onlyUnique ? pairs.filter(([i]) => !repeated.has(a[i])) : pairs;
}

/** The most keys that occur once on each side and in the same order. */
export function anchorsIn(keys: Keys, gap: Gap): Pair[] {
  return longestRising(twinsIn(keys, gap));
}

/**
 * A common subsequence in O(n log n): the longest where the differing part is small, and otherwise split first at keys
 * that occur once, as patience diff does.
 *
 * ```ts
 * import { deepStrictEqual } from "node:assert";
 * deepStrictEqual(commonSubsequence([[..."abcd"], [..."acxd"]]), [[0, 0], [2, 1], [3, 3]]);
 * ```
 */
export function commonSubsequence(keys: Keys, gap: Gap = wholeOf(...keys), splits = MOST_SPLITS): Pair[] {
  const [a, b] = keys;
  const [from, to]: [Pair, Pair] = [[...gap.from], [...gap.to]];
  const ends: [Pair[], Pair[]] = [[], []];
  const isOpen = () => from[0] < to[0] && from[1] < to[1];
  while (isOpen() && a[from[0]] === b[from[1]]) ends[0].push([from[0]++, from[1]++]);
  while (isOpen() && a[to[0] - 1] === b[to[1] - 1]) ends[1].push([--to[0], --to[1]]);
  const middle = { from, to };
  if (cellsOf(middle) <= EXACT_CELLS) {
    return ends[0].concat(bestPairs(middle, (i, j) => a[i] === b[j] ? 1 : 0), ends[1].reverse());
  }
  let anchors = anchorsIn(keys, middle);
  if (!anchors.length) anchors = longestRising(twinsIn(keys, middle, { onlyUnique: false }));
  if (anchors.length && splits) {
    anchors = fillGaps(anchors, middle, (part) => commonSubsequence(keys, part, splits - 1));
  }
  return ends[0].concat(anchors, ends[1].reverse());
}
