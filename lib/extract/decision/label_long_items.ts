import { viterbi } from "../../learn/viterbi.ts";
import { type Ballot, NO_ITEM, type Tally } from "../ballot.ts";
import { Strength } from "../headings/meaning.ts";
import type { ItemReader } from "../item_reader.ts";
import { continuesRowAbove, continuity } from "./continuity.ts";
import { THRESHOLDS } from "./thresholds.ts";

/** Items whose text alone gives them away. A list of names may be keywords, related courses or a menu. */
const KNOWN_BY_TEXT = ["overview", "objectives", "plan", "grading", "textbooks", "prerequisites"];

/** What it costs to read a candidate as a long item that its heading does not surely name. */
function handicap(ballot: Ballot, index: number, { item, clearItems }: { item: string; clearItems: number }): number {
  const candidate = ballot.candidates[index]!;
  const meaning = candidate.heading?.meaning;
  const strength = meaning?.items.get(item) ?? 0;
  const isWellHeaded = clearItems >= 3;
  if (!strength && clearItems && !KNOWN_BY_TEXT.includes(item)) return Infinity;
  if (!ballot.isTaken(item)) {
    if (strength || !isWellHeaded) return 0;
    return THRESHOLDS.amongHeadings * (item === "textbooks" || item === "prerequisites" ? 3 : 1);
  }
  if (continuesRowAbove(candidate)) return 0;
  const isAfterthought = meaning?.alsoNames.includes(item) && meaning.items.size === 1;
  const mayJoin = meaning
    ? strength > Strength.Possible && !isAfterthought || strength && item !== "plan"
    : item === "plan" || !isWellHeaded;
  // On a page with hardly a heading, one is more often a subheading inside the item than the name of all of it.
  const isBeside = !meaning && !isWellHeaded &&
    [index - 1, index + 1].some((at) =>
      ballot.tallies[at]?.some((tally) => tally.item === item && ballot.isClear(tally))
    );
  return isBeside ? THRESHOLDS.amongHeadings : mayJoin ? THRESHOLDS.joining : Infinity;
}

/** Which long item each candidate is, if any: one decision over the whole sequence. */
export function labelLongItems(ballot: Ballot, reader: ItemReader): (Tally | undefined)[] {
  const { candidates } = ballot;
  const clearItems = KNOWN_BY_TEXT.filter((item) => ballot.isTaken(item)).length;
  const steps = ballot.tallies.map((tallies, index) => {
    const silence = { state: undefined, score: THRESHOLDS.silence as number };
    const step: { state: Tally | undefined; score: number }[] = [silence];
    for (const tally of tallies) {
      const { item, score } = tally;
      if (item === NO_ITEM) silence.score = Math.max(silence.score, THRESHOLDS.silence + score);
      else if (!reader.isLong(item)) silence.score = Math.max(silence.score, score);
      else {
        const cost = ballot.isClear(tally) ? 0 : handicap(ballot, index, { item, clearItems });
        step.push({ state: tally, score: score - cost });
      }
    }
    return step;
  });
  return viterbi(
    steps,
    (from, to, index) => {
      const bonus = from && from.item === to?.item ? continuity(candidates[index - 1]!, candidates[index]!) : 0;
      // Its methods and its criteria often have a row each.
      return from?.item === "grading" ? Math.max(0, bonus) : bonus;
    },
  );
}
