import { startsMeeting } from "../../course/mod.ts";
import { type Block, type Box, Cue, type Page } from "../../page/mod.ts";
import { marksOf } from "../headings/heading_form.ts";
import { isTrusted, type Lexicon } from "../headings/lexicon.ts";
import { mainItem } from "../headings/meaning.ts";
import { HEADING_ENDING } from "../headings/vocabulary.ts";
import { startsListRow } from "./loose_units.ts";
import { isProse, Rank, type Token } from "./token.ts";
import { isLongItem } from "./value_end.ts";
import { LONGEST_HEADING, newHeading, ownBox } from "./tokenize.ts";

/** How the tokens of one style, or of one table column, are used. */
class Usage {
  all = 0;
  headings = 0;
  prose = 0;
  /** Headings whose value has the same style, which then sets nothing apart. */
  likeTheirValue = 0;

  get isForHeadings(): boolean {
    const { all, headings, prose, likeTheirValue } = this;
    return headings >= 2 && headings >= all / 3 && prose <= headings / 4 && likeTheirValue <= headings / 3;
  }
}

/** Numbers, dates and marks that label a row are never headings. */
const isCounter = (text: string) =>
  !/\p{L}{2}|[一-龠]$/u.test(text) || startsMeeting(text) || /^[\d０-９]+\s*[月日年%％]/.test(text);

function usageIn<Key>(usages: Map<Key, Usage>, key: Key): Usage {
  let usage = usages.get(key);
  if (!usage) usages.set(key, usage = new Usage());
  return usage;
}

/** Counts each style's and each column's use on one page. */
class Styles {
  readonly #looks = new Map<string, Usage>();
  readonly #columns = new Map<Box, Map<string, Usage>>();
  /** Distinctive headings that something other than their wording sets apart. */
  setApart = 0;

  constructor(tokens: readonly Token[]) {
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i]!;
      const { heading } = token;
      if (!token.look || !heading && isCounter(token.text) || heading && !heading.wording.isDistinctive) continue;
      const next = tokens[i + 1];
      const prose = !heading && isProse(token.text);
      const column = this.ofColumn(token);
      for (const usage of column ? [this.ofLook(token), column] : [this.ofLook(token)]) {
        usage.all++;
        if (heading) usage.headings++;
        if (prose) usage.prose++;
      }
      if (heading && next && !next.heading && next.look === token.look) this.ofLook(token).likeTheirValue++;
    }
    for (const usage of this.#looks.values()) if (usage.isForHeadings) this.setApart += usage.headings;
  }

  ofLook(token: Token): Usage {
    return usageIn(this.#looks, token.heading ? token.look : token.look + marksOf(token.text));
  }

  /** Only for the first line of a cell that has another cell beside it. */
  ofColumn({ block, at, look }: Token): Usage | undefined {
    const { cell } = block.box;
    if (!cell || cell.box.start !== at || cell.box.index + 1 === cell.box.parent!.children.length) return undefined;
    let columns = this.#columns.get(cell.table);
    if (!columns) this.#columns.set(cell.table, columns = new Map());
    return usageIn(columns, cell.column + look);
  }
}

/**
 * Corrects the wording's verdict by the page's own style. Text styled like the known headings is a heading, whatever it
 * says; and a listed word styled like the values (the course title 教育評価) is a value.
 */
export function weighStyle(
  tokens: Token[],
  { page, lexicon, constants }: { page: Page; lexicon: Lexicon; constants?: ReadonlySet<string> },
): Token[] {
  const styles = new Styles(tokens);
  const weighed: Token[] = [];
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i]!;
    const { block, heading } = token;
    if (heading) {
      if (!standsAsHeading(token, [weighed.at(-1), tokens[i + 1]], { styles, blocks: page.blocks })) {
        token.heading = undefined;
      }
      weighed.push(token);
      continue;
    }
    const isTagged = !!(block.cues & Cue.Label) || /^h\d/.test(block.box.tag);
    const mayBeHeading = token.look && token.text === block.text && !(block.cues & Cue.Value) &&
      (!(block.cues & Cue.Link) || isTagged) && token.text.length <= LONGEST_HEADING;
    if (!mayBeHeading) {
      weighed.push(token);
      continue;
    }
    const usage = styles.ofLook(token);
    const column = styles.ofColumn(token);
    const byColumn = !!column?.isForHeadings && column.headings >= column.all / 2;
    // In plain text, every line is styled alike unless it has a mark or a cue.
    const byLook = usage.isForHeadings &&
      (page.structure !== "flat" || /^[^1・(（*-]+$/.test(marksOf(token.text)) || !!block.leadLook || !!block.box.look);
    const byLayout = !!constants?.has(token.text);
    if (
      !(isTagged && usage.likeTheirValue <= Math.max(1, usage.headings / 2) || byLook || byColumn || byLayout) ||
      isCounter(token.text) || labelsNumbers(block, page.blocks)
    ) {
      const isPlainName = page.structure === "flat" && usage.headings >= 4 && token.text.length <= 24 &&
        isNamedLikeHeading(token.text, lexicon);
      weighed.push(isPlainName ? { ...token, heading: newHeading(block, lexicon.read(token.text), undefined) } : token);
      continue;
    }
    // The lines of one cell make one heading.
    const holder = block.box.cell?.box ?? block.box;
    const lines = holder.start === token.at && holder.end - holder.start <= 6 ? holder.end - holder.start : 1;
    const parts = tokens.slice(i, i + lines);
    const isOne = parts.every((part, k) =>
      part.at === token.at + k && (byColumn || isTagged || part.look === token.look)
    );
    const text = isOne ? parts.map((part) => part.text).join("\n") : token.text;
    if (text.length > LONGEST_HEADING || isProse(text) && !(block.cues & Cue.Label && text.length < 80)) {
      weighed.push(token);
      continue;
    }
    const own = ownBox(block, token.at, isOne ? parts.length : 1);
    weighed.push({
      ...token,
      text,
      look: token.look + marksOf(text),
      heading: newHeading(block, lexicon.read(text), own),
    });
    if (isOne) i += parts.length - 1;
  }
  return weighed;
}

/** 総合評価割合 | 70 | 30 is a row of a grading, not a heading and its value. */
function labelsNumbers({ box: { cell } }: Block, blocks: readonly Block[]): boolean {
  const numbers = cell ? blocks.slice(cell.box.end, Math.min(cell.box.parent!.end, cell.box.end + 12)) : [];
  return numbers.length > 1 && numbers.every(({ text }) => /^\d{1,3}\s*[%％]?$/.test(text));
}

function isNamedLikeHeading(text: string, lexicon: Lexicon): boolean {
  if (/[\d０-９\s、]|^[・-]/.test(text)) return false;
  const { meaning, main } = lexicon.read(text);
  return meaning.role === "other" ||
    HEADING_ENDING.test(main) &&
      (meaning.role === "item" ||
        /(?:こと|もの|について|事項)$/.test(main) && /^(?:受講|履修|学生|教員|授業|その他)/.test(main));
}

function standsAsHeading(
  token: Token,
  [before, after]: (Token | undefined)[],
  { styles, blocks }: { styles: Styles; blocks: readonly Block[] },
): boolean {
  const { wording, rank, own, isInline } = token.heading!;
  const usage = styles.ofLook(token);
  const isTagged = rank < Rank.Band || !!(token.block.cues & Cue.Label);
  // A tab's label is a link; so is a menu entry.
  if (token.block.cues & Cue.Link) {
    return isTagged || usage.isForHeadings && !!own && own.tag !== "li" && !(after && after.block.cues & Cue.Link);
  }
  if (/^[(（]$/.test(wording.marks) && !isTagged) {
    return usage.headings >= 3 || !isInline && !!mainItem(wording.meaning) && wording.main.length >= 4;
  }
  if (isInline) {
    if (!token.look.startsWith("space")) return isTrusted(wording) || usage.headings >= 2;
    // A sentence may start with such a word and a space: 宿題 4割、試験 6割です。
    return usage.headings >= 3 || wording.meaning.role === "item" && !before?.heading;
  }
  const row = own?.cell?.box === own ? own?.parent : undefined;
  if (wording.meaning.items.has("grading") && labelsNumbers(token.block, blocks)) return false;
  if (usage.isForHeadings) return true;
  if (row && own!.index > 0 && !isTagged && startsListRow(blocks[row.start]!.text)) return false;
  const namesFact = !!mainItem(wording.meaning) && !isLongItem(wording.meaning);
  const isOnlyValue = before?.heading?.own && own && before.heading.rank === Rank.Cell &&
    (own.parent === before.heading.own.parent || own.parent?.tag === "dd") && own.tag !== "dt" &&
    (mainItem(before.heading.wording.meaning) === "title" && !namesFact ||
      before.look !== token.look && !isTagged && isLastOfRow(own));
  if (isOnlyValue) return false;
  if (isTagged || wording.isDistinctive && /[:：]$/.test(token.text)) return true;
  // A plain cell of shares or marks is labelled レポート or 提出物 without being a heading.
  if (rank <= Rank.Cell) {
    return !row || !blocks.slice(row.start, row.end).some(({ text }) => /^\d{1,3}\s*[%％]$/.test(text)) ||
      !!mainItem(wording.meaning);
  }
  if (wording.marks.includes("1")) {
    return usage.headings >= 3 || wording.isDistinctive && (rank <= Rank.Styled || /^[Ⅰ-Ⅻ]/.test(token.text));
  }
  if (own?.tag === "li" || /^[・*-]/.test(wording.marks)) return usage.headings >= 3;
  if (rank < Rank.Plain) return wording.meaning.role !== "part" && wording.meaning.role !== "counter";
  // A bare word on its own line is a heading only where the page has no better way of marking them.
  return wording.isDistinctive && (wording.main.length > 2 || styles.setApart < 3) ||
    usage.headings >= 2 && wording.meaning.role === "item" && /^(?:予定|日程|目標|内容)$/.test(wording.main) ||
    usage.headings >= 4 && wording.meaning.role === "item";
}

const isLastOfRow = (box: Box) => box.end === box.parent!.end || box.tag === "dd";
