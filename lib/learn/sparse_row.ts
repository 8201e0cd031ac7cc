/** A vector that lists only its non-zero entries. An index appears once, in any order. */
export interface SparseRow {
  readonly indices: Int32Array;
  readonly values: Float32Array;
}

/** A row from pairs of index and value, such as a `Map`. */
export function sparseRow(entries: Iterable<readonly [index: number, value: number]>): SparseRow {
  const pairs = [...entries];
  return { indices: Int32Array.from(pairs, ([index]) => index), values: Float32Array.from(pairs, (pair) => pair[1]) };
}

/** The inner product of a row and a dense vector. */
export function dot({ indices, values }: SparseRow, dense: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < indices.length; i++) sum += values[i]! * dense[indices[i]!]!;
  return sum;
}

/** Adds a multiple of a row to a dense vector. */
export function addTo(dense: Float32Array, { indices, values }: SparseRow, times: number): void {
  for (let i = 0; i < indices.length; i++) dense[indices[i]!]! += times * values[i]!;
}

export function squaredLength({ values }: SparseRow): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i]! * values[i]!;
  return sum;
}

/** Scales a row in place to the given length, and returns it. An empty row stays empty. */
export function normalize(row: SparseRow, length = 1): SparseRow {
  const scale = length / (Math.sqrt(squaredLength(row)) || 1);
  for (let i = 0; i < row.values.length; i++) row.values[i]! *= scale;
  return row;
}

/** The number of columns that these rows need. */
export function widthOf(rows: readonly SparseRow[]): number {
  let last = -1;
  for (const { indices } of rows) {
    for (let i = 0; i < indices.length; i++) if (indices[i]! > last) last = indices[i]!;
  }
  return last + 1;
}

/** For each column, the number of rows that have it. */
export function documentFrequencies(rows: Iterable<SparseRow>, width: number): Float32Array {
  const frequencies = new Float32Array(width);
  for (const { indices } of rows) for (let i = 0; i < indices.length; i++) frequencies[indices[i]!]!++;
  return frequencies;
}

const DAMPED = Float32Array.from({ length: 64 }, (_, count) => 1 + Math.log(count));

/**
 * One TF-IDF row from counts in several parts, which must share no column. Counts are damped and multiplied by their
 * column's weight, columns that weigh nothing are dropped, and each part is scaled to its own length.
 */
export function weighParts(
  parts: readonly SparseRow[],
  weights: Float32Array,
  lengths: readonly number[],
): SparseRow {
  const most = parts.reduce((sum, { indices }) => sum + indices.length, 0);
  const row = { indices: new Int32Array(most), values: new Float32Array(most) };
  let end = 0;
  for (const [part, { indices, values }] of parts.entries()) {
    const start = end;
    let squares = 0;
    for (let i = 0; i < indices.length; i++) {
      const weight = weights[indices[i]!];
      if (!weight) continue;
      const value = weight * (DAMPED[values[i]!] ?? 1 + Math.log(values[i]!));
      row.indices[end] = indices[i]!;
      row.values[end++] = value;
      squares += value * value;
    }
    const scale = lengths[part]! / Math.sqrt(squares);
    for (let i = start; i < end; i++) row.values[i]! *= scale;
  }
  return { indices: row.indices.subarray(0, end), values: row.values.subarray(0, end) };
}
