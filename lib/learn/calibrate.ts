/** The sharpness stays within these, so that a few separable examples cannot give certainty or none. */
const SHARPNESS = { least: 0.05, most: 50 };

/** Scores as probabilities that sum to 1: the softmax of `sharpness` times each. */
export function softmax(scores: readonly number[], sharpness = 1): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(sharpness * (score - top)));
  const total = odds.reduce((sum, odd) => sum + odd, 0);
  return odds.map((odd) => odd / total);
}

/**
 * The sharpness under which {@link softmax} makes the labels likeliest (temperature scaling). The scores must come from
 * models that did not train on these examples. `wrongLabels` is the share of labels that are known to be mistaken.
 */
export function fitSharpness(
  scores: readonly (readonly number[])[],
  labels: ArrayLike<number>,
  { wrongLabels = 0 } = {},
): number {
  // As in Platt scaling, each label is doubted a little, the more so the fewer there are.
  const doubt = 1 / (scores.length + 2);
  const slope = (sharpness: number) =>
    scores.reduce((total, own, i) => {
      const probabilities = softmax(own, sharpness);
      const expected = probabilities.reduce((sum, probability, k) => sum + probability * own[k]!, 0);
      const mean = own.reduce((sum, score) => sum + score, 0) / own.length;
      const right = (1 - wrongLabels) * probabilities[labels[i]!]!;
      const trust = wrongLabels ? right / (right + wrongLabels / own.length) : 1;
      return total + trust * (expected - (1 - doubt) * own[labels[i]!]! - doubt * mean);
    }, 0);
  // The loss falls and then rises with the sharpness, so bisection finds where its slope is zero.
  let { least, most } = SHARPNESS;
  while (most / least > 1.02) {
    const middle = Math.sqrt(least * most);
    if (slope(middle) > 0) most = middle;
    else least = middle;
  }
  return Math.sqrt(least * most);
}
