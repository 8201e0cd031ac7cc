import { memoize } from "../../base/mod.ts";
import type { Observed } from "../../learn/hmm.ts";
import { NO_ITEM } from "../ballot.ts";
import type { Candidate } from "../candidate.ts";
import { mainItem } from "../headings/meaning.ts";
import { shapeOf } from "../methods/text_shape.ts";
import { isProse } from "../pairing/token.ts";

export const headingState: (item: string) => string = memoize((item) => `h:${item}`);
export const valueState: (item: string) => string = memoize((item) => `v:${item}`);

export const isOnPage = ({ zone }: Candidate): boolean => zone === "opening" || zone === "body";

/** What the HMM sees of a heading: the item that its wording suggests. */
export function headingSymbol({ heading }: Candidate): string {
  return mainItem(heading!.meaning, 0) ?? heading!.meaning.role;
}

/** What the HMM sees of a value: its rough shape. */
export function valueSymbol({ text }: Candidate): string {
  if (text.length <= 30 && !isProse(text)) {
    return /^[\d０-９.]+$/.test(text) ? "number" : /^[ -~]+$/.test(text) ? "latin" : "short";
  }
  const { lines, meetings, numbered } = shapeOf(text);
  return meetings + numbered >= 4 ? "list" : /\d\s*[%％]/.test(text) ? "percent" : lines > 1 ? "lines" : "sentence";
}

/** A course as the HMM's steps: a heading state and a value state for each candidate. */
export function stepsOf(candidates: readonly Candidate[], items: readonly (readonly string[])[]): Observed[] {
  return candidates.flatMap((candidate, index) => {
    if (!isOnPage(candidate)) return [];
    const item = items[index]![0] ?? NO_ITEM;
    const value = { state: valueState(item), symbol: valueSymbol(candidate) };
    return candidate.heading ? [{ state: headingState(item), symbol: headingSymbol(candidate) }, value] : [value];
  });
}
