/**
 * Sparse rows against a dense table of a few columns, such as centres or topics. The table is one array in which the
 * columns of each index stand together, so that one pass over a row serves them all.
 *
 * @module
 */

import type { SparseRow } from "./sparse_row.ts";

/** Writes a row's inner product with each column to `products`, whose length is the number of columns. */
export function multiplyRow({ indices, values }: SparseRow, table: Float32Array, products: Float64Array): void {
  const columns = products.length;
  products.fill(0);
  let i = 0;
  // Two entries at a time halve the reads and writes of the sums.
  for (; i + 1 < indices.length; i += 2) {
    const first = indices[i]! * columns, second = indices[i + 1]! * columns;
    const a = values[i]!, b = values[i + 1]!;
    for (let j = 0; j < columns; j++) products[j]! += a * table[first + j]! + b * table[second + j]!;
  }
  if (i < indices.length) {
    for (let j = 0; j < columns; j++) products[j]! += values[i]! * table[indices[i]! * columns + j]!;
  }
}

/** Adds a multiple of a row to one column. */
export function addToColumn(
  table: Float32Array,
  { indices, values }: SparseRow,
  { column, columns, times }: { column: number; columns: number; times: number },
): void {
  for (let i = 0; i < indices.length; i++) table[indices[i]! * columns + column]! += times * values[i]!;
}

/** One column as an array of its own. */
export function columnOf(table: Float32Array, column: number, columns: number): Float32Array {
  return new Float32Array(table.length / columns).map((_, index) => table[index * columns + column]!);
}

/** The inner products of a table's columns with each other. */
export function gramOf(table: Float32Array, columns: number): Float64Array {
  const gram = new Float64Array(columns * columns);
  for (let start = 0; start < table.length; start += columns) {
    for (let a = 0; a < columns; a++) {
      const value = table[start + a]!;
      if (value) { for (let b = 0; b < columns; b++) gram[a * columns + b]! += value * table[start + b]!; }
    }
  }
  return gram;
}
