import { viterbi } from "../learn/viterbi.ts";
import { type Ballot, NO_ITEM, type Tally } from "./ballot.ts";
import type { Candidate } from "./candidate.ts";
import { continuity } from "./continuity.ts";
import type { ItemReader } from "./item_reader.ts";

/** A candidate taken as an item. */
export interface Choice {
  readonly index: number;
  readonly method: string;
  /** How far its score stands above saying nothing, or above the next best reading. */
  readonly margin: number;
}

/** Each item with its candidates: a long item's in page order, a short item's best first. */
export type Decision = Map<string, Choice[]>;

const THRESHOLDS = {
  /** Below this score, say nothing rather than guess. */
  silence: 1,
  /** What a candidate needs beyond that to join an item that a clear heading already supplies. */
  joining: 1.6,
  /** Short values within this of the best are merged with it, if their item merges: 曜日 with 時限. */
  merging: 2.1,
} as const;

/** Which long item each candidate is, if any: one decision over the whole sequence. */
function labelLongItems(ballot: Ballot, reader: ItemReader): (Tally | undefined)[] {
  const steps = ballot.tallies.map((tallies, index) => {
    let silence: number = THRESHOLDS.silence;
    const step: { state: Tally | undefined; score: number }[] = [];
    for (const tally of tallies) {
      if (tally.item === NO_ITEM) silence = Math.max(silence, THRESHOLDS.silence + tally.score);
      else if (!reader.isLong(tally.item)) silence = Math.max(silence, tally.score);
      else {
        const joins = !ballot.isSettled(index) && ballot.isTaken(tally.item);
        step.push({ state: tally, score: tally.score - (joins ? THRESHOLDS.joining : 0) });
      }
    }
    return [{ state: undefined, score: silence }, ...step];
  });
  const { candidates } = ballot;
  return viterbi(
    steps,
    (from, to, index) => from && from.item === to?.item ? continuity(candidates[index - 1]!, candidates[index]!) : 0,
  );
}

/** With no heading to say that two passages are one item, only the best-supported passage is taken. */
function bestPassage(choices: Choice[], candidates: readonly Candidate[]): Choice[] {
  const passages: Choice[][] = [];
  for (const choice of choices) {
    if (!candidates[choice.index]!.heading && passages.at(-1)?.at(-1)!.index === choice.index - 1) {
      passages.at(-1)!.push(choice);
    } else passages.push([choice]);
  }
  const isHeaded = (passage: Choice[]) => candidates[passage[0]!.index]!.heading?.meaning.role === "item";
  if (passages.some(isHeaded)) return passages.filter(isHeaded).flat();
  const support = (passage: Choice[]) => passage.reduce((sum, choice) => sum + Math.max(0, choice.margin), 0);
  return passages.reduce((best, passage) => support(passage) > support(best) ? passage : best);
}

/** Decides once for a course, from all the votes. */
export function decide(ballot: Ballot, reader: ItemReader): Decision {
  const { candidates, tallies } = ballot;
  const labels = labelLongItems(ballot, reader);
  const decision: Decision = new Map();
  for (const [index, own] of tallies.entries()) {
    const label = labels[index];
    for (const tally of label ? [label] : own) {
      if (!label && (tally.item === NO_ITEM || reader.isLong(tally.item) || tally.score <= THRESHOLDS.silence)) {
        continue;
      }
      let rival: number = THRESHOLDS.silence;
      if (label) { for (const other of own) if (other !== label) rival = Math.max(rival, other.score); }
      const choices = decision.get(tally.item) ?? decision.set(tally.item, []).get(tally.item)!;
      choices.push({ index, method: tally.method, margin: tally.score - rival });
    }
  }
  for (const [key, choices] of decision) {
    if (choices.length === 1) continue;
    if (reader.isLong(key)) decision.set(key, bestPassage(choices, candidates));
    else {
      choices.sort((a, b) => b.margin - a.margin);
      const isHeaded = (choice: Choice) => candidates[choice.index]!.heading?.meaning.items.get(key) ?? 0;
      const isPeer = (choice: Choice) =>
        key === "slots" ||
        (isHeaded(choices[0]!)
          ? isHeaded(choice) >= 0.7 || isHeaded(choice) === isHeaded(choices[0]!)
          : choices[0]!.margin - choice.margin < THRESHOLDS.merging);
      decision.set(key, reader.item(key)?.merge ? choices.filter(isPeer) : choices.slice(0, 1));
    }
  }
  // One unheaded line is not both the title and a teacher's name.
  const titles = [decision.get("title")?.[0]!.index, decision.get("titleEn")?.[0]!.index];
  const instructors = decision.get("instructors")?.filter(({ index }) =>
    candidates[index]!.heading || !titles.includes(index)
  );
  if (instructors?.length) decision.set("instructors", instructors);
  else decision.delete("instructors");
  return decision;
}
