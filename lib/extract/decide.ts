import { viterbi } from "../learn/viterbi.ts";
import { type Ballot, NO_ITEM, type Tally } from "./ballot.ts";
import type { Candidate } from "./candidate.ts";
import { continuesRowAbove, continuity } from "./continuity.ts";
import { Strength } from "./headings/meaning.ts";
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
  joining: 2.2,
  /** What unheaded text needs beyond that on a page whose items otherwise have clear headings. */
  amongHeadings: 0.8,
  /** The margin with which a second, separate passage is taken too. */
  secondPassage: 1.3,
  /** The margin that the first or last part of a passage needs. */
  edge: 1.4,
  /** Short values within this of the best are merged with it, if their item merges: 曜日 with 時限. */
  merging: 2.1,
} as const;

/** Items whose text alone gives them away. A list of names may be keywords, related courses or a menu. */
const KNOWN_BY_TEXT = ["overview", "objectives", "plan", "grading", "textbooks", "prerequisites"];

/** What it costs to read a candidate as a long item that its heading does not surely name. */
function handicap(ballot: Ballot, index: number, { item, clearItems }: { item: string; clearItems: number }): number {
  const { heading } = ballot.candidates[index]!;
  const strength = heading?.meaning.items.get(item) ?? 0;
  if (!strength && !KNOWN_BY_TEXT.includes(item) && clearItems) return Infinity;
  if (!ballot.isTaken(item)) {
    return strength || clearItems < 3
      ? 0
      : THRESHOLDS.amongHeadings * (item === "textbooks" || item === "prerequisites" ? 3 : 1);
  }
  if (continuesRowAbove(ballot.candidates[index]!)) return 0;
  const isAfterthought = heading?.meaning.alsoNames.includes(item) && heading.meaning.items.size === 1;
  const mayJoin = heading
    ? strength > Strength.Possible && !isAfterthought || strength && item !== "plan"
    : item === "plan" || clearItems < 3;
  return mayJoin ? THRESHOLDS.joining : Infinity;
}

/** Which long item each candidate is, if any: one decision over the whole sequence. */
function labelLongItems(ballot: Ballot, reader: ItemReader): (Tally | undefined)[] {
  const { candidates } = ballot;
  const clearItems = KNOWN_BY_TEXT.filter((item) => ballot.isTaken(item)).length;
  const steps = ballot.tallies.map((tallies, index) => {
    let silence: number = THRESHOLDS.silence;
    const step: { state: Tally | undefined; score: number }[] = [];
    for (const tally of tallies) {
      const { item, score } = tally;
      if (item === NO_ITEM) silence = Math.max(silence, THRESHOLDS.silence + score);
      else if (!reader.isLong(item)) silence = Math.max(silence, score);
      else {step.push({
          state: tally,
          score: score - (ballot.isClear(tally) ? 0 : handicap(ballot, index, { item, clearItems })),
        });}
    }
    return [{ state: undefined, score: silence }, ...step];
  });
  return viterbi(
    steps,
    (from, to, index) => from && from.item === to?.item ? continuity(candidates[index - 1]!, candidates[index]!) : 0,
  );
}

function passagesOf(choices: Choice[], candidates: readonly Candidate[]): Choice[][] {
  const passages: Choice[][] = [];
  for (const choice of choices) {
    if (
      passages.at(-1)?.at(-1)!.index === choice.index - 1 &&
      !(candidates[choice.index]!.heading && candidates[choice.index - 1]!.heading)
    ) {
      passages.at(-1)!.push(choice);
    } else passages.push([choice]);
  }
  return passages;
}

/** With no heading to say that two passages are one item, only the best-supported passage is taken. */
function bestPassage([key, choices]: [string, Choice[]], candidates: readonly Candidate[]): Choice[] {
  // A doubtful remark in a box of its own, at either end, is more often the next item than a part of this one.
  const isFirm = ({ index, margin }: Choice, passage: Choice[]) =>
    passage.length === 1 || margin > THRESHOLDS.edge || !!candidates[index]!.heading ||
    passage.some((other) =>
      other.index !== index && candidates[other.index]!.block!.box === candidates[index]!.block!.box
    );
  const passages = passagesOf(choices, candidates).map((passage) => {
    const firm = passage.map((choice) => isFirm(choice, passage));
    return firm.includes(true) ? passage.slice(firm.indexOf(true), firm.lastIndexOf(true) + 1) : passage;
  });
  const isHeaded = (passage: Choice[]) =>
    passage.some(({ index }) => candidates[index]!.heading?.meaning.items.has(key));
  if (passages.some(isHeaded)) return passages.filter(isHeaded).flat();
  const support = (passage: Choice[]) =>
    passage.reduce((sum, { index, margin }) => sum + Math.max(0, margin) * Math.log(candidates[index]!.text.length), 0);
  // Grading is often stated twice, as methods and as criteria; so is the overview, on either side of the objectives.
  const isClear = (passage: Choice[]) => passage.some(({ margin }) => margin > THRESHOLDS.secondPassage);
  if (
    (key === "grading" || key === "overview" && passages.at(-1)![0]!.index - passages[0]!.at(-1)!.index <= 2) &&
    passages.some(isClear)
  ) return passages.filter(isClear).flat();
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
  // Of two unheaded passages that read as objectives, the first is the course's aim.
  const [aim, ...objectives] = decision.has("overview") ? [] : passagesOf(decision.get("objectives") ?? [], candidates);
  if (objectives.length && !candidates[aim![0]!.index]!.heading) {
    decision.set("overview", aim!).set("objectives", objectives.flat());
  }
  for (const [key, choices] of decision) {
    if (choices.length === 1) continue;
    if (reader.isLong(key)) decision.set(key, bestPassage([key, choices], candidates));
    else {
      choices.sort((a, b) => b.margin - a.margin);
      const isHeaded = (choice: Choice) => candidates[choice.index]!.heading?.meaning.items.get(key) ?? 0;
      const isPeer = (choice: Choice) =>
        key === "slots"
          ? isHeaded(choice) > 0 || choice === choices[0]
          : candidates[choice.index]!.zone === candidates[choices[0]!.index]!.zone && (isHeaded(choices[0]!)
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
