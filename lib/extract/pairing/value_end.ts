import { itemNamed, looksLikeNames } from "../../course/mod.ts";
import { type Box, contains, Cue, type Page } from "../../page/mod.ts";
import { mainItem } from "../headings/meaning.ts";
import { startsListRow, unitFinder } from "./loose_units.ts";
import type { Section } from "./sections.ts";
import { isProse, Rank, textOf, type Token } from "./token.ts";

/** The end of a section's first paragraph or cell, or of the list that it opens. */
export function firstUnitEnd({ start, end }: Section, tokens: readonly Token[], page: Page): number {
  if (end - start < 3) return end;
  const unitOf = unitFinder(page.blocks, {
    from: Math.floor(tokens[start]!.at),
    to: Math.floor(tokens[end - 1]!.at) + 1,
  });
  const unit = (index: number) => unitOf(tokens[index]!.block);
  let cut = start + 2;
  const goesOn = (index: number) =>
    unit(index) === unit(index - 1) || startsListRow(tokens[index]!.text) ||
    index === start + 2 && !isProse(tokens[index - 1]!.text) ||
    page.structure === "flat" && !(tokens[index]!.block.cues & Cue.AfterGap);
  while (cut < end && goesOn(cut)) cut++;
  return cut;
}

/** A short item takes only the line or the box after its heading; the rest of its section is loose text. */
export function valueEnd({ heading, scope, start, end, token }: Section, tokens: readonly Token[]): number {
  const first = tokens[start + 1];
  if (end - start <= 2 || heading.valueCount !== undefined || !first) return end;
  const { meaning, label } = heading.wording;
  const item = itemNamed(mainItem(meaning, 0) ?? "");
  const isFact = item
    ? item.kind !== "long" && !meaning.items.has("plan")
    : heading.isInline && heading.rank === Rank.Inline && first.text.length < 40;
  if (!isFact) return end;
  let box: Box = first.block.box;
  while (box.parent && !contains(box.parent, token.block.box) && box.parent.tag !== "table") box = box.parent;
  const isCell = heading.rank === Rank.Cell && scope.held > first.at;
  const limit = isCell
    ? Math.max(scope.held, token.block.box.cell?.box.parent?.end ?? 0)
    : heading.isInline || contains(box, token.block.box)
    ? Math.floor(first.at) + 1
    : box.end;
  let cut = start + 1;
  while (cut < end && tokens[cut]!.at < limit) cut++;
  while (cut < end && item?.key === "instructors" && looksLikeNames(tokens[cut]!.text)) cut++;
  if (cut < end && item?.key === "title" && !isCell && /^[(（]?[A-Z][ -~Ⅰ-Ⅻ]+[)）]?$/.test(tokens[cut]!.text)) cut++;
  // If that is no value of the item, the heading may be misleading, and the whole text decides.
  return !item || item.read!(textOf(tokens.slice(start + 1, cut)), label) || cut - start > 2 || !mainItem(meaning)
    ? cut
    : end;
}
