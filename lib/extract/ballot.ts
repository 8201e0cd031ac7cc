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

/** A lead this large cannot be overturned by the costlier methods, so they need not look. */
const SETTLED = 4;

/** Collects the methods' votes on the candidates of one course. Scores add up like log odds. */
export class Ballot {
  readonly tallies: Tally[][];
  /** The method now voting. */
  voter = "";

  constructor(readonly candidates: readonly Candidate[]) {
    this.tallies = candidates.map(() => []);
  }

  add(index: number, item: string, score: number): void {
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

  isSettled(index: number): boolean {
    return this.tallies[index]!.some((tally) => tally.score >= SETTLED);
  }

  /** Whether some candidate is settled as this item. */
  isTaken(item: string): boolean {
    return this.tallies.some((tallies) => tallies.some((tally) => tally.item === item && tally.score >= SETTLED));
  }
}
