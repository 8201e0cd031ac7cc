import { type Box, Cue, type Page } from "../../page/mod.ts";
import type { Candidate } from "../candidate.ts";
import { startsListRow, unitFinder } from "./loose_units.ts";
import { isProse, textOf, type Token } from "./token.ts";

/** A title may share its line with more text, set apart only by its style. */
function splitAtLead(token: Token): Token[] {
  const { block, text } = token;
  const rest = text.slice(block.leadLength).trim();
  const isSetApart = text === block.text && rest && block.leadCues & ~block.cues & (Cue.Bold | Cue.Large);
  if (!isSetApart || !/[一-龠ぁ-ヶ]/.test(rest)) return [token];
  return [{ ...token, text: text.slice(0, block.leadLength).trim() }, { ...token, text: rest, at: token.at + 0.5 }];
}

const isText = (token: Token) => isProse(token.text) || token.text.length > 2 && startsListRow(token.text);

/** Text under no heading: prose and lists by the box, and short lines one by one. */
export function looseCandidates(tokens: readonly Token[], page: Page, zone: Candidate["zone"]): Candidate[] {
  const unitOf = unitFinder(page.blocks, {
    from: Math.floor(tokens[0]!.at),
    to: Math.floor(tokens.reduce((last, { at }) => Math.max(last, at), 0)) + 1,
  });
  const units: { box: Box; own: Token[] }[] = [];
  for (const token of tokens) {
    const box = unitOf(token.block);
    const last = units.at(-1);
    const isParted = token.block.cues & Cue.AfterRule ||
      token.block.cues & Cue.AfterGap && box === token.block.box && !box.cell;
    const isNextEntry = last && startsListRow(token.text) && startsListRow(last.own.at(-1)!.text) &&
      box.parent === last.box.parent;
    if (last?.box === box && !isParted || isNextEntry && box.tag === "p") last.own.push(token);
    else units.push({ box, own: [token] });
  }
  const candidateOf = (own: Token[]): Candidate => ({
    text: textOf(own),
    heading: undefined,
    block: own[0]!.block,
    tokens: own,
    zone,
  });
  const lines = (own: Token[]) => own.flatMap(splitAtLead).map((token) => candidateOf([token]));
  return units.flatMap(({ box, own }) => {
    if (zone === "body" || box.tag === "tr" || box.tag === "ol" || own.length > 8 && box.tag === "ul") {
      return [candidateOf(own)];
    }
    const first = own.findIndex((token) => isText(token) || /\d\s*[%％]/.test(token.text));
    if (first < 0) return lines(own);
    // A title and its facts may be lines of the same box as the prose after them.
    const opensPage = own[0]!.at < 8 || own[0]!.block.leadCues & (Cue.Bold | Cue.Large);
    return opensPage ? [...lines(own.slice(0, first)), candidateOf(own.slice(first))] : [candidateOf(own)];
  });
}
