import type { Candidate } from "../candidate.ts";
import type { Choice } from "./choice.ts";
import { THRESHOLDS } from "./thresholds.ts";

/** Runs of neighbouring choices. Two headed ones are two passages. */
export function passagesOf(choices: Choice[], candidates: readonly Candidate[]): Choice[][] {
  const passages: Choice[][] = [];
  for (const choice of choices) {
    const last = passages.at(-1);
    const goesOn = last?.at(-1)?.index === choice.index - 1 &&
      !(candidates[choice.index]!.heading && candidates[choice.index - 1]!.heading);
    if (goesOn) last.push(choice);
    else passages.push([choice]);
  }
  return passages;
}

/** A doubtful remark in a box of its own, at either end, is more often the next item than a part of this one. */
function trimmed(passage: Choice[], candidates: readonly Candidate[]): Choice[] {
  const boxOf = ({ index }: Choice) => candidates[index]!.block!.box;
  const isFirm = (choice: Choice) =>
    choice.margin > THRESHOLDS.edge || !!candidates[choice.index]!.heading ||
    passage.some((other) => other !== choice && boxOf(other) === boxOf(choice));
  const first = passage.findIndex(isFirm);
  return first < 0 ? passage : passage.slice(first, passage.findLastIndex(isFirm) + 1);
}

/** With no heading to say that two passages are one item, only the best-supported passage is taken. */
export function bestPassages([key, choices]: [string, Choice[]], candidates: readonly Candidate[]): Choice[] {
  const passages = passagesOf(choices, candidates).map((passage) => trimmed(passage, candidates));
  const headed = passages.filter((passage) =>
    passage.some(({ index }) => candidates[index]!.heading?.meaning.items.has(key))
  );
  if (headed.length) return headed.flat();
  // Grading is often stated twice, as methods and as criteria; so is the overview, on either side of the objectives.
  const areClose = passages.at(-1)![0]!.index - passages[0]!.at(-1)!.index <= 2;
  const clear = passages.filter((passage) => passage.some(({ margin }) => margin > THRESHOLDS.secondPassage));
  if (clear.length && (key === "grading" || key === "overview" && areClose)) return clear.flat();
  const support = (passage: Choice[]) =>
    passage.reduce((sum, { index, margin }) => sum + Math.max(0, margin) * Math.log(candidates[index]!.text.length), 0);
  return passages.reduce((best, passage) => support(passage) > support(best) ? passage : best);
}
