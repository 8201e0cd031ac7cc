const STEPS = 3000;
const RATE = 1;

/**
 * Weights for a few dense features of about unit size, by gradient descent. `ridge` pulls all but the first, which is
 * meant for a constant, towards zero.
 *
 * ```ts
 * import { ok } from "node:assert";
 * const [logOdds] = fitLogistic([[1], [1], [1], [1]], [true, true, true, false]);
 * ok(Math.abs(logOdds! - Math.log(3)) < 1e-3);
 * ```
 */
export function fitLogistic(
  rows: readonly (readonly number[])[],
  outcomes: readonly boolean[],
  { weights = rows.map(() => 1), ridge = 0.5 }: { weights?: readonly number[]; ridge?: number } = {},
): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let fitted = rows[0]!.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const gradient = fitted.map((own, j) => j ? ridge * own : 0);
    for (const [i, row] of rows.entries()) {
      const error = 1 / (1 + Math.exp(-row.reduce((sum, value, j) => sum + value * fitted[j]!, 0))) -
        Number(outcomes[i]);
      for (let j = 0; j < row.length; j++) gradient[j]! += weights[i]! * error * row[j]!;
    }
    fitted = fitted.map((own, j) => own - RATE * gradient[j]! / total);
  }
  return fitted;
}
