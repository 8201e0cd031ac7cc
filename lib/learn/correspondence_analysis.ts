import { SingularValueDecomposition } from "ml-matrix";

export interface Correspondence {
  /** The principal inertia of each axis, largest first. Their sum is χ² divided by the table's total. */
  inertias: number[];
  /** The principal coordinates of each row on each axis. Distances between rows are their χ² distances. */
  rows: number[][];
  columns: number[][];
}

/** An axis with a smaller singular value is rounding error. */
const NEGLIGIBLE = 1e-7;

/** Correspondence analysis of a small dense table of amounts, in which no row or column is empty. */
export function correspondenceAnalysis(table: readonly (readonly number[])[]): Correspondence {
  const sumOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);
  const total = sumOf(table.map(sumOf));
  const rowMasses = table.map((row) => sumOf(row) / total);
  const columnMasses = table[0]!.map((_, j) => sumOf(table.map((row) => row[j]!)) / total);
  const residuals = table.map((row, i) =>
    row.map((amount, j) => {
      const expected = rowMasses[i]! * columnMasses[j]!;
      return (amount / total - expected) / Math.sqrt(expected);
    })
  );
  const svd = new SingularValueDecomposition(residuals, { autoTranspose: true });
  const [left, right] = [svd.leftSingularVectors, svd.rightSingularVectors];
  const values = svd.diagonal.filter((value) => value > NEGLIGIBLE);
  // An axis has no sign of its own: the row that weighs most on it goes to the positive side.
  const scales = values.map((value, axis) =>
    value * Math.sign(left.getColumn(axis).reduce((most, entry) => Math.abs(entry) > Math.abs(most) ? entry : most))
  );
  return {
    inertias: values.map((value) => value * value),
    rows: rowMasses.map((mass, i) => scales.map((scale, axis) => scale * left.get(i, axis) / Math.sqrt(mass))),
    columns: columnMasses.map((mass, j) => scales.map((scale, axis) => scale * right.get(j, axis) / Math.sqrt(mass))),
  };
}
