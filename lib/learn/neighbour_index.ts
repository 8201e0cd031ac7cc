import { addTo, documentFrequencies, dot, type SparseRow } from "./sparse_row.ts";

/** A row of the index, and its inner product with a query. */
export interface Neighbour {
  at: number;
  score: number;
}

export interface NeighbourOptions {
  /** How many entries of the index one search may visit. `Infinity` makes it exact. @default 15000 */
  budget?: number;
}

/** This many candidates are scored in full, and this many more for each neighbour that is wanted. */
const CANDIDATES = { least: 20, each: 2 };

const WORTH_STEPS = 2 ** 24;

/** The indices of the `count` highest positive scores among `candidates`, highest first and then by index. */
function highest(candidates: readonly number[], scores: Float32Array, count: number): number[] {
  const byScore = (a: number, b: number) => scores[b]! - scores[a]! || a - b;
  let kept: number[] = [];
  let floor = Number.MIN_VALUE;
  for (const at of candidates) {
    if (scores[at]! < floor || kept.push(at) < 2 * count) continue;
    kept = kept.sort(byScore).slice(0, count);
    floor = scores[kept.at(-1)!]!;
  }
  return kept.sort(byScore).slice(0, count);
}

/**
 * Finds the rows with the highest inner product with a query. Values must not be negative. A search follows the query's
 * most telling columns through an inverted index until its budget is spent, and then scores the best candidates in
 * full. So it costs the same among any number of rows, and its scores are exact, though it may miss a row.
 */
export class NeighbourIndex {
  readonly #rows: readonly SparseRow[];
  readonly #budget: number;
  /** The entries of column `c` are those from `starts[c]` up to `starts[c + 1]`. */
  readonly #starts: Int32Array;
  readonly #entryRows: Int32Array;
  readonly #entryValues: Float32Array;
  readonly #means: Float32Array;
  readonly #query: Float32Array;
  readonly #scores: Float32Array;

  constructor(rows: readonly SparseRow[], width: number, { budget = 15_000 }: NeighbourOptions = {}) {
    this.#rows = rows;
    this.#budget = budget;
    this.#query = new Float32Array(width);
    this.#scores = new Float32Array(rows.length);
    const frequencies = documentFrequencies(rows, width);
    const starts = this.#starts = new Int32Array(width + 1);
    for (let column = 0; column < width; column++) starts[column + 1] = starts[column]! + frequencies[column]!;
    this.#entryRows = new Int32Array(starts[width]!);
    this.#entryValues = new Float32Array(starts[width]!);
    this.#means = new Float32Array(width);
    const next = starts.slice();
    for (const [at, { indices, values }] of rows.entries()) {
      for (let i = 0; i < indices.length; i++) {
        const column = indices[i]!;
        this.#entryRows[next[column]!] = at;
        this.#entryValues[next[column]!++] = values[i]!;
        this.#means[column]! += values[i]! / frequencies[column]!;
      }
    }
  }

  /** Up to `count` rows that share something with the query, best first. */
  nearest(query: SparseRow, count: number): Neighbour[] {
    const scores = this.#scores;
    const touched = this.#accumulate(query);
    const candidates = highest(touched, scores, CANDIDATES.least + CANDIDATES.each * count);
    addTo(this.#query, query, 1);
    for (const at of candidates) scores[at] = dot(this.#rows[at]!, this.#query);
    const found = highest(candidates, scores, count).map((at) => ({ at, score: scores[at]! }));
    addTo(this.#query, query, -1);
    for (const at of touched) scores[at] = 0;
    return found;
  }

  /** Adds up partial scores, and gives the rows that have one. */
  #accumulate({ indices, values }: SparseRow): number[] {
    const [starts, entryRows, entryValues, scores] = [this.#starts, this.#entryRows, this.#entryValues, this.#scores];
    // The worth of an entry and its place in the query are packed into one number, for the sake of a native sort.
    const keys = new Float64Array(indices.length);
    for (let i = 0; i < indices.length; i++) {
      keys[i] = Math.ceil(values[i]! * this.#means[indices[i]!]! * WORTH_STEPS) * indices.length + i;
    }
    keys.sort();
    const touched: number[] = [];
    for (let rank = keys.length - 1, spent = 0; rank >= 0 && spent < this.#budget; rank--) {
      const i = keys[rank]! % indices.length;
      const [value, start, end] = [values[i]!, starts[indices[i]!]!, starts[indices[i]! + 1]!];
      for (let entry = start; entry < end; entry++) {
        const at = entryRows[entry]!;
        if (scores[at] === 0) touched.push(at);
        scores[at]! += value * entryValues[entry]!;
      }
      spent += end - start;
    }
    return touched;
  }
}
