import { type Box, Cue, type Page } from "../../../page/mod.ts";
import { isTrusted } from "../../headings/lexicon.ts";
import { mainItem, namesLongItem } from "../../headings/meaning.ts";
import { startsListRow } from "../loose_units.ts";
import { Rank, type Token } from "../token.ts";
import { labelsNumbers, type Styles, type Usage } from "./styles.ts";

const isTagged = ({ heading, block }: Token) => heading!.rank < Rank.Band || !!(block.cues & Cue.Label);
const isLastOfRow = (box: Box) => box.end === box.parent!.end || box.tag === "dd";

/** Whether a listed word fills the one value cell of the heading before it: 科目名 | 教育評価. */
function isValueOf(before: Token | undefined, token: Token): boolean {
  const { own, wording: { meaning } } = token.heading!;
  const previous = before?.heading;
  if (!own || !previous?.own || previous.rank !== Rank.Cell || own.tag === "dt") return false;
  if (own.parent !== previous.own.parent && own.parent?.tag !== "dd") return false;
  const namesFact = !!mainItem(meaning) && !namesLongItem(meaning);
  return mainItem(previous.wording.meaning) === "title" && !namesFact ||
    before!.look !== token.look && !isTagged(token) && isLastOfRow(own);
}

function standsInline({ heading, look }: Token, usage: Usage, before: Token | undefined): boolean {
  const { wording } = heading!;
  if (!look.startsWith("space")) return isTrusted(wording) || usage.headings >= 2;
  // A sentence may start with such a word and a space: 宿題 4割、試験 6割です。
  return usage.headings >= 3 || wording.meaning.role === "item" && !before?.heading;
}

/** A line outside any cell, in a style that the page does not keep for headings. */
function standsAsLine(token: Token, styles: Styles): boolean {
  const { wording: { marks, meaning, main, isDistinctive }, rank, own } = token.heading!;
  const { headings } = styles.ofLook(token);
  if (marks.includes("1")) return headings >= 3 || isDistinctive && (rank <= Rank.Styled || /^[Ⅰ-Ⅻ]/.test(token.text));
  if (own?.tag === "li" || /^[・*-]/.test(marks)) return headings >= 3;
  if (rank < Rank.Plain) return meaning.role !== "part" && meaning.role !== "counter";
  // A bare word on its own line is a heading only where the page has no better way of marking them.
  if (isDistinctive && (main.length > 2 || styles.setApart < 3)) return true;
  return meaning.role === "item" && headings >= (/^(?:予定|日程|目標|内容)$/.test(main) ? 2 : 4);
}

/** Whether a token whose wording is a heading's also stands, and is styled, as one. */
export function standsAsHeading(
  token: Token,
  [before, after]: (Token | undefined)[],
  { styles, page: { blocks } }: { styles: Styles; page: Page },
): boolean {
  const { wording, rank, own, isInline } = token.heading!;
  const usage = styles.ofLook(token);
  // A tab's label is a link; so is a menu entry.
  if (token.block.cues & Cue.Link) {
    const isInMenu = own?.tag === "li" || !!after && !!(after.block.cues & Cue.Link);
    return isTagged(token) || usage.isForHeadings && !!own && !isInMenu;
  }
  if (/^[(（]$/.test(wording.marks) && !isTagged(token)) {
    const isSetOff = wording.main.length >= 4 || !!(token.block.leadLook || own?.look);
    return usage.headings >= 3 || !isInline && !!mainItem(wording.meaning) && isSetOff;
  }
  if (isInline) return standsInline(token, usage, before);
  if (wording.meaning.items.has("grading") && labelsNumbers(token.block, blocks)) return false;
  if (usage.isForHeadings) return true;
  const row = own?.cell?.box === own ? own?.parent : undefined;
  const isInListRow = row && own!.index > 0 && !isTagged(token) && startsListRow(blocks[row.start]!.text);
  if (isInListRow || isValueOf(before, token)) return false;
  if (isTagged(token) || wording.isDistinctive && /[:：]$/.test(token.text)) return true;
  if (rank > Rank.Cell) return standsAsLine(token, styles);
  // A plain cell of shares or marks is labelled レポート or 提出物 without being a heading.
  const labelsShare = row && blocks.slice(row.start, row.end).some(({ text }) => /^\d{1,3}\s*[%％]$/.test(text));
  return !labelsShare || !!mainItem(wording.meaning);
}
