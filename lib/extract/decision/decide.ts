import { type Ballot, NO_ITEM, type Tally } from "../ballot.ts";
import type { Candidate } from "../candidate.ts";
import { Strength } from "../headings/meaning.ts";
import type { ItemReader } from "../item_reader.ts";
import { addAim, takeAim } from "./aim.ts";
import type { Choice, Decision } from "./choice.ts";
import { labelLongItems } from "./label_long_items.ts";
import { bestPassages } from "./passages.ts";
import { THRESHOLDS } from "./thresholds.ts";

/** Every candidate as its long item, or else as each short item that it scores well enough for. */
function choicesOf(ballot: Ballot, reader: ItemReader): Decision {
  const labels = labelLongItems(ballot, reader);
  const decision: Decision = new Map();
  const choose = (index: number, { item, method, score }: Tally, rival: number) => {
    const choices = decision.get(item) ?? decision.set(item, []).get(item)!;
    choices.push({ index, method, margin: score - rival });
  };
  for (let index = 0; index < ballot.tallies.length; index++) {
    const tallies = ballot.tallies[index]!;
    const label = labels[index];
    let rival: number = THRESHOLDS.silence;
    for (const tally of tallies) {
      if (tally === label || tally.score <= rival) continue;
      if (label) rival = tally.score;
      else if (tally.item !== NO_ITEM && !reader.isLong(tally.item)) choose(index, tally, rival);
    }
    if (label) choose(index, label, rival);
  }
  return decision;
}

/** The best choice of a short item, and those that state further parts of the same value. */
function withPeers([key, choices]: [string, Choice[]], candidates: readonly Candidate[]): Choice[] {
  const best = choices[0]!;
  const strengthOf = ({ index }: Choice) => candidates[index]!.heading?.meaning.items.get(key) ?? 0;
  return choices.filter((choice) => {
    if (key === "slots") return choice === best || strengthOf(choice) > 0;
    if (candidates[choice.index]!.zone !== candidates[best.index]!.zone) return false;
    if (!strengthOf(best)) return best.margin - choice.margin < THRESHOLDS.merging;
    return strengthOf(choice) >= Strength.Likely || strengthOf(choice) === strengthOf(best);
  });
}

/** One unheaded line is not both the title and a teacher's name. */
function dropTitlesFromInstructors(decision: Decision, candidates: readonly Candidate[]): void {
  const titles = [decision.get("title")?.[0]?.index, decision.get("titleEn")?.[0]?.index];
  const names = decision.get("instructors")?.filter(({ index }) =>
    candidates[index]!.heading || !titles.includes(index)
  );
  if (names?.length) decision.set("instructors", names);
  else decision.delete("instructors");
}

/** Decides once for a course, from all the votes. */
export function decide(ballot: Ballot, reader: ItemReader): Decision {
  const { candidates } = ballot;
  const decision = choicesOf(ballot, reader);
  const aim = takeAim(decision, candidates);
  for (const entry of decision) {
    const [key, choices] = entry;
    if (choices.length === 1) continue;
    if (reader.isLong(key)) decision.set(key, bestPassages(entry, candidates));
    else {
      choices.sort((a, b) => b.margin - a.margin);
      decision.set(key, reader.item(key)?.merge ? withPeers(entry, candidates) : choices.slice(0, 1));
    }
  }
  addAim(aim, decision);
  dropTitlesFromInstructors(decision, candidates);
  return decision;
}
