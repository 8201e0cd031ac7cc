import type { Candidate } from "../candidate.ts";
import { statesOutcome } from "../methods/text_shape.ts";
import { startsListRow } from "../pairing/loose_units.ts";
import type { Choice, Decision } from "./choice.ts";
import { passagesOf } from "./passages.ts";

/** Unheaded text that reads as objectives, ahead of the outcomes that the course promises, is its aim. */
export function takeAim(decision: Decision, candidates: readonly Candidate[]): Choice[] {
  const objectives = decision.get("objectives") ?? [];
  const overview = decision.get("overview") ?? [];
  if ([...objectives, ...overview].some(({ index }) => candidates[index]!.heading)) return [];
  const outcomes = objectives.findIndex(({ index }) => statesOutcome(candidates[index]!.text));
  const passages = passagesOf(objectives, candidates);
  const opening = candidates[objectives[0]?.index ?? -1]?.text.split(/[。．\n]/, 1)[0];
  // Hardly any syllabus has objectives and no overview.
  const standsForOverview = !overview.length && !!opening &&
    (passages.length > 1 || !statesOutcome(opening) && !startsListRow(opening));
  const count = outcomes > 0 ? outcomes : standsForOverview ? passages[0]!.length : 0;
  if (count === objectives.length) decision.delete("objectives");
  return objectives.splice(0, count);
}

/** The aim joins an overview that it stands beside, or takes the place of a missing one. */
export function addAim(aim: Choice[], decision: Decision): void {
  const overview = decision.get("overview") ?? [];
  const near = aim.filter(({ index }) =>
    !overview.length || overview.some((other) => Math.abs(other.index - index) <= 2)
  );
  if (near.length) decision.set("overview", [...overview, ...near].sort((a, b) => a.index - b.index));
}
