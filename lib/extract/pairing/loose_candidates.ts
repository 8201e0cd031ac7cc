import { startsMeeting } from "../../course/mod.ts";
import { type Box, Cue } from "../../page/mod.ts";
import type { Candidate } from "../candidate.ts";
import { isProse, textOf, type Token } from "./token.ts";

const startsListRow = (text: string) =>
  /^[(（]?[\d０-９]{1,2}(?:[-~～][\d０-９]{1,2})?[.．)）]?$/.test(text) || startsMeeting(text);

/** The box whose text belongs together: a whole list, a numbered row, or else the token's own cell or paragraph. */
function unitOf(token: Token, firstOfRow: Map<Box, Token>): Box {
  let unit = token.block.box;
  for (let box: Box | undefined = unit; box && box.tag !== "table"; box = box.parent) {
    if (box.tag === "ul" || box.tag === "ol") unit = box;
  }
  const row = unit.cell?.box.parent;
  if (!row) return unit;
  if (!firstOfRow.has(row)) firstOfRow.set(row, token);
  return row.children.length > 1 && row.end - row.start < 40 && startsListRow(firstOfRow.get(row)!.text) ? row : unit;
}

/** A title may share its line with more text, set apart only by its style. */
function splitAtLead(token: Token): Token[] {
  const { block, text } = token;
  const rest = text.slice(block.leadLength).trim();
  const isSetApart = text === block.text && rest && block.leadCues & ~block.cues & (Cue.Bold | Cue.Large);
  if (!isSetApart || !/[一-龠ぁ-ヶ]/.test(rest)) return [token];
  return [{ ...token, text: text.slice(0, block.leadLength).trim() }, { ...token, text: rest, at: token.at + 0.5 }];
}

/** Text under no heading: prose and lists by the box, and short lines one by one. */
export function looseCandidates(tokens: readonly Token[], zone: Candidate["zone"]): Candidate[] {
  const firstOfRow = new Map<Box, Token>();
  const units: Token[][] = [];
  let current: Box | undefined;
  for (const token of tokens) {
    const unit = unitOf(token, firstOfRow);
    if (unit === current && !(token.block.cues & (Cue.AfterGap | Cue.AfterRule))) units.at(-1)!.push(token);
    else units.push([token]);
    current = unit;
  }
  const candidateOf = (own: Token[]): Candidate => ({
    text: textOf(own),
    heading: undefined,
    block: own[0]!.block,
    tokens: own,
    zone,
  });
  return units.flatMap((unit) => {
    const isText = unit.some((token) => isProse(token.text) || startsListRow(token.text)) || zone === "body";
    if (!isText) return unit.flatMap(splitAtLead).map((token) => candidateOf([token]));
    // A title and its facts may be lines of the same box as the prose after them.
    const leading = zone === "body" ? 0 : unit.findIndex((token) => isProse(token.text) || startsListRow(token.text));
    return [
      ...unit.slice(0, leading).flatMap(splitAtLead).map((token) => candidateOf([token])),
      candidateOf(unit.slice(leading)),
    ];
  });
}
