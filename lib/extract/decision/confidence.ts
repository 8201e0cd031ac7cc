import type { Candidate } from "../candidate.ts";
import type { Choice } from "./choice.ts";
import type { Calibration } from "../model/extraction_model.ts";

/** What bears on whether a value is right, beside its margin. */
export interface Doubts {
  readonly choice: Choice;
  readonly candidate: Candidate;
  readonly kind: string;
  /** It was put together from several candidates. */
  readonly isJoined: boolean;
}

/** Before any training: the margin alone. */
const UNCALIBRATED: Calibration = [0, 4];

export function confidenceFeatures({ choice, candidate, kind, isJoined }: Doubts): number[] {
  const holdsHeading = candidate.tokens.some((token) => token.heading?.wording.isDistinctive);
  return [
    1,
    Math.max(-1, Math.min(choice.margin, 4)) / 4,
    Number(kind === "long"),
    Number(kind === "name"),
    Number(!candidate.heading),
    Number(isJoined),
    Number(holdsHeading),
    kind === "long" ? 0 : Math.min(candidate.text.length, 60) / 60,
  ];
}

/** The probability that a value is right, to two decimal places. */
export function confidenceOf(features: readonly number[], calibration = UNCALIBRATED): number {
  const logOdds = calibration.reduce((sum, weight, i) => sum + weight * features[i]!, 0);
  return Math.min(99, Math.round(100 / (1 + Math.exp(-logOdds)))) / 100;
}
