import { type Box, Cue } from "../../page/mod.ts";
import type { Lexicon } from "../headings/lexicon.ts";
import { type Token, tokensIn } from "./token.ts";
import { newHeading } from "./tokenize.ts";

/** The list whose first entry is this token. */
function listOpenedBy({ block, at }: Token): Box | undefined {
  let entry = block.box;
  while (entry.parent && entry.parent.end === entry.end) entry = entry.parent;
  const list = entry.parent;
  return list?.start === at && list.children.length >= 2 && list.end - list.start === list.children.length
    ? list
    : undefined;
}

/** Links are not headings, unless they label tabs: as many panels follow them, and those have no headings of their own. */
export function markTabLabels(tokens: readonly Token[], lexicon: Lexicon): void {
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index]!;
    if (!(token.block.cues & Cue.Link) || token.heading) continue;
    const list = listOpenedBy(token);
    const panels = list?.parent?.children[list.index + 1];
    if (!list || list.tag === "tr" || panels?.children.length !== list.children.length) continue;
    const labels = tokens.slice(index, index + list.children.length);
    const areHeadings = labels.filter(({ text }) => lexicon.read(text).isDistinctive).length > labels.length / 2;
    if (
      !areHeadings ||
      tokensIn(panels, tokens).some(({ heading }) => heading?.wording.isDistinctive)
    ) continue;
    for (const [i, label] of labels.entries()) {
      label.heading = newHeading(label.block, lexicon.read(label.text), list.children[i]);
    }
  }
}
