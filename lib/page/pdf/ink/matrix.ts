import type { Rect } from "../rect.ts";

/** An affine transformation, in PDF's order. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** The transformation that applies `inner`, then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  return [
    outer[0] * inner[0] + outer[2] * inner[1],
    outer[1] * inner[0] + outer[3] * inner[1],
    outer[0] * inner[2] + outer[2] * inner[3],
    outer[1] * inner[2] + outer[3] * inner[3],
    outer[0] * inner[4] + outer[2] * inner[5] + outer[4],
    outer[1] * inner[4] + outer[3] * inner[5] + outer[5],
  ];
}

/** The bounds of a transformed rectangle, which is given by two opposite corners as PDF gives it. */
export function transformRect(matrix: Matrix, corners: ArrayLike<number>): Rect {
  const width = corners[2]! - corners[0]!;
  const height = corners[3]! - corners[1]!;
  const x = matrix[0] * corners[0]! + matrix[2] * corners[1]! + matrix[4];
  const y = matrix[1] * corners[0]! + matrix[3] * corners[1]! + matrix[5];
  return {
    left: x + Math.min(0, matrix[0] * width) + Math.min(0, matrix[2] * height),
    top: y + Math.min(0, matrix[1] * width) + Math.min(0, matrix[3] * height),
    right: x + Math.max(0, matrix[0] * width) + Math.max(0, matrix[2] * height),
    bottom: y + Math.max(0, matrix[1] * width) + Math.max(0, matrix[3] * height),
  };
}
