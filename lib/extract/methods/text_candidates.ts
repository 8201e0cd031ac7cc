import { isLongKey } from "../headings/meaning.ts";
import { type Box, Cue } from "../../page/mod.ts";
import { type Ballot, NO_ITEM } from "../ballot.ts";
import { isProse } from "../pairing/token.ts";

function isBesideContent(box: Box | undefined): boolean {
  return !!box && (box.tag === "header" || box.tag === "aside" || isBesideContent(box.parent));
}

/** The indexes of the candidates that their own text has still to decide: not settled, and not a title or a fact. */
export function openTexts(ballot: Ballot): number[] {
  const open: number[] = [];
  for (let index = 0; index < ballot.candidates.length; index++) {
    const { text, heading, zone } = ballot.candidates[index]!;
    if (ballot.isSettled(index) || zone !== "opening" && zone !== "body" || ballot.score(index, NO_ITEM) >= 3) continue;
    const isFact = ballot.tallies[index]!.some(({ item, score }) => score >= 1.8 && !isLongKey(item));
    if (isFact && !isProse(text) && !text.includes("\n")) continue;
    const { tokens } = ballot.candidates[index]!;
    if (!heading && tokens.every((token) => token.block.cues & Cue.Link && token.block.box.tag !== "li")) continue;
    if (!heading && isBesideContent(tokens[0]!.block.box)) continue;
    const isShort = text.length < (heading ? 30 : 20) && !/[\t%％]/.test(text) && !isProse(text);
    if (
      !isShort ||
      (heading ? heading.meaning.role === "item" || zone === "body" : zone === "body" || !ballot.tallies[index]!.length)
    ) open.push(index);
  }
  return open;
}
