import type { Random } from "../base/mod.ts";
import { addToColumn, columnOf, gramOf, multiplyRow } from "./column_table.ts";
import { documentFrequencies, type SparseRow } from "./sparse_row.ts";
import { sphericalKMeans } from "./spherical_kmeans.ts";

/** Rows as sums of parts: row `i` is about the sum over `j` of `weights[j][i]` times `parts[j]`. */
export interface Factors {
  /** Each has length 1. */
  parts: Float32Array[];
  weights: Float32Array[];
}

const MOST_ROUNDS = 40;
/** A round that explains less than this share more is the last. */
const SETTLED = 5e-4;

/** One sweep of coordinate descent on `free`, with `fixed` held. Gives the sum of squares that the two explain. */
function improve(rows: readonly SparseRow[], free: Float32Array, fixed: Float32Array): number {
  const rank = free.length / rows.length;
  const gram = gramOf(fixed, rank);
  const [products, fitted] = [new Float64Array(rank), new Float64Array(rank)];
  const shift = (a: number, step: number) => {
    if (step) { for (let b = 0; b < rank; b++) fitted[b]! += step * gram[a * rank + b]!; }
  };
  let explained = 0;
  for (const [at, row] of rows.entries()) {
    const start = at * rank;
    multiplyRow(row, fixed, products);
    fitted.fill(0);
    for (let a = 0; a < rank; a++) shift(a, free[start + a]!);
    for (let a = 0; a < rank; a++) {
      const old = free[start + a]!;
      free[start + a] = Math.max(0, old + (products[a]! - fitted[a]!) / (gram[a * rank + a] || Infinity));
      shift(a, free[start + a]! - old);
    }
    for (let a = 0; a < rank; a++) explained += free[start + a]! * (2 * products[a]! - fitted[a]!);
  }
  return explained;
}

function transposed(rows: readonly SparseRow[], width: number): SparseRow[] {
  const columns = Array.from(
    documentFrequencies(rows, width),
    (count) => ({ indices: new Int32Array(count), values: new Float32Array(count) }),
  );
  const filled = new Int32Array(width);
  for (const [at, { indices, values }] of rows.entries()) {
    for (let i = 0; i < indices.length; i++) {
      const column = indices[i]!;
      columns[column]!.indices[filled[column]!] = at;
      columns[column]!.values[filled[column]!++] = values[i]!;
    }
  }
  return columns;
}

/**
 * Non-negative matrix factorisation by least squares (HALS), started from the centres of k-means. Rows must have length
 * 1. A part that comes to explain nothing is left out.
 */
export function nonnegativeFactors(
  rows: readonly SparseRow[],
  { rank, width, random, starts }: { rank: number; width: number; random: Random; starts?: number },
): Factors {
  const [weights, parts] = [new Float32Array(rows.length * rank), new Float32Array(width * rank)];
  sphericalKMeans(rows, { clusters: rank, width, random, starts })
    .forEach((column, at) => addToColumn(parts, rows[at]!, { column, columns: rank, times: rank / rows.length }));
  const columns = transposed(rows, width);
  for (let round = 0, before = 0; round < MOST_ROUNDS; round++) {
    improve(rows, weights, parts);
    const explained = improve(columns, parts, weights);
    if (explained - before < SETTLED * explained) break;
    before = explained;
  }
  improve(rows, weights, parts);
  const gram = gramOf(parts, rank);
  const factors: Factors = { parts: [], weights: [] };
  for (let j = 0; j < rank; j++) {
    const length = Math.sqrt(gram[j * rank + j]!);
    const own = columnOf(weights, j, rank).map((weight) => weight * length);
    if (!own.some(Boolean)) continue;
    factors.parts.push(columnOf(parts, j, rank).map((value) => value / length));
    factors.weights.push(own);
  }
  return factors;
}
