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
