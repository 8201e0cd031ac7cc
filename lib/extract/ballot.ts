import type { Candidate } from "./candidate.ts";

/** The key under which methods vote that a candidate is no item at all. */
export const NO_ITEM = "none";

/** The votes for one item on one candidate. */
export interface Tally {
  readonly item: string;
  score: number;
  /** The method that gave the most, and how much. */
  method: string;
  most: number;
}

/** A vote this large cannot be overturned by the costlier methods, so they need not look. */
const SETTLED = 4;

/** Collects the methods' votes on the candidates of one course. Scores add up like log odds. */
export class Ballot {
  readonly tallies: Tally[][];
  /** The method now voting. */
  voter = "";
  readonly #settled: boolean[] = [];
  readonly #taken = new Set<string>();

  constructor(readonly candidates: readonly Candidate[]) {
    this.tallies = candidates.map(() => []);
  }

  add(index: number, item: string, score: number): void {
    if (score >= SETTLED) {
      this.#settled[index] = true;
      this.#taken.add(item);
    }
    const tallies = this.tallies[index]!;
    const tally = tallies.find((tally) => tally.item === item);
    if (!tally) tallies.push({ item, score, method: this.voter, most: score });
    else {
      tally.score += score;
      if (score > tally.most) [tally.method, tally.most] = [this.voter, score];
    }
  }

  score(index: number, item: string): number {
    return this.tallies[index]!.find((tally) => tally.item === item)?.score ?? 0;
  }

  /** Whether one method alone is sure of it, as of a listed heading. Several weaker votes never add up to that. */
  isClear(tally: Tally): boolean {
    return tally.most >= SETTLED;
  }

  isSettled(index: number): boolean {
    return this.#settled[index] === true;
  }

  /** Whether some candidate is settled as this item. */
  isTaken(item: string): boolean {
    return this.#taken.has(item);
  }
}
