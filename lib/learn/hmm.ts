import { tally } from "../base/mod.ts";
import { viterbi } from "./viterbi.ts";

/** One step of a training sequence: the hidden state, and what was seen in it. */
export interface Observed {
  readonly state: string;
  readonly symbol: string;
}

/** One step to decode. */
export interface Observation {
  readonly symbol: string;
  /** The states that it may be in, each with a log score from other evidence. */
  readonly states: readonly { readonly state: string; readonly score: number }[];
}

const START = "";
/** Added to every count, so that what was never seen stays possible. */
const SMOOTHING = 0.3;

/** Conditional probabilities, estimated by counting. */
class Conditional {
  readonly #counts = new Map<string, Map<string, number>>();
  readonly #totals = new Map<string, number>();
  readonly #outcomes = new Set<string>();

  count(given: string, outcome: string, weight: number): void {
    tally(this.#counts.get(given) ?? this.#counts.set(given, new Map()).get(given)!, outcome, weight);
    tally(this.#totals, given, weight);
    this.#outcomes.add(outcome);
  }

  logProbability(given: string, outcome: string): number {
    const count = this.#counts.get(given)?.get(outcome) ?? 0;
    return Math.log((count + SMOOTHING) / ((this.#totals.get(given) ?? 0) + SMOOTHING * (this.#outcomes.size + 1)));
  }
}

/**
 * A hidden Markov model trained on sequences whose states are known.
 *
 * ```ts
 * import { deepStrictEqual } from "node:assert";
 * const model = new HiddenMarkovModel();
 * model.train([{ state: "head", symbol: "x" }, { state: "tail", symbol: "x" }], 10);
 * const either = { symbol: "x", states: [{ state: "tail", score: 0 }, { state: "head", score: 0 }] };
 * deepStrictEqual(model.decode([either, either]), ["head", "tail"]);
 * ```
 */
export class HiddenMarkovModel {
  readonly #transitions = new Conditional();
  readonly #emissions = new Conditional();

  train(sequence: readonly Observed[], weight = 1): void {
    for (const [index, { state, symbol }] of sequence.entries()) {
      this.#transitions.count(sequence[index - 1]?.state ?? START, state, weight);
      this.#emissions.count(state, symbol, weight);
    }
  }

  /** The log probability of one state following another. */
  transition(from: string, to: string): number {
    return this.#transitions.logProbability(from, to);
  }

  /** The likeliest states, by Viterbi. `transition` may replace the trained transitions at some steps. */
  decode(
    observations: readonly Observation[],
    transition: (from: string, to: string, index: number) => number = (from, to) => this.transition(from, to),
  ): string[] {
    const steps = observations.map(({ symbol, states }, index) =>
      states.map(({ state, score }) => ({
        state,
        score: score + this.#emissions.logProbability(state, symbol) + (index ? 0 : this.transition(START, state)),
      }))
    );
    return viterbi(steps, transition);
  }
}
