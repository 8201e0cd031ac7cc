import { itemNamed } from "../../course/mod.ts";
import type { Box } from "../../page/mod.ts";
import type { Lexicon } from "../headings/lexicon.ts";
import { mainItem } from "../headings/meaning.ts";
import { startsListRow } from "./loose_units.ts";
import { firstFrom, isProse, Rank, type Token, tokensIn } from "./token.ts";
import { newHeading } from "./tokenize.ts";

const itemOf = (token: Token) => token.heading && mainItem(token.heading.wording.meaning);
const isLongItem = (token: Token) => itemNamed(itemOf(token) ?? "")?.kind === "long";
const isFilled = (box: Box) => box.end > box.start;

/** A table row, or a division, whose children are all headings. */
interface HeadingRow {
  row: Box;
  cells: Box[];
  /** The tokens of each of `cells`. */
  headings: Token[][];
  size: number;
}

function headingRowAt(tokens: readonly Token[], index: number): HeadingRow | undefined {
  const first = tokens[index]!;
  let cell = first.block.box.cell?.box;
  if (cell?.start !== first.at || cell.end - cell.start > 6) {
    if (!first.heading) return undefined;
    for (cell = first.block.box; cell.parent?.end === cell.end && cell.parent.start === cell.start;) cell = cell.parent;
  }
  const row = cell.parent;
  if (!row || row.start !== first.at || row.children.length < 2 || row.end - row.start > 80) return undefined;
  if (row.tag === "tr" && !tokens.slice(index, index + 4).some((token) => token.heading && token.at < row.end)) {
    return undefined;
  }
  // A tall cell may hold a value of its own, beside the headings and their values.
  const isTallValue = (box: Box) => box.index > 1 && (box.cell?.rowSpan ?? 1) > 1 && !tokensIn(box, tokens)[0]?.heading;
  const cells = row.children.filter((box) => isFilled(box) && !isTallValue(box));
  const headings = cells.map((box) => tokensIn(box, tokens));
  const isHeading = headings.map((parts) => parts.length === 1 && !!parts[0]!.heading && !parts[0]!.heading.isInline);
  const known = isHeading.filter(Boolean).length;
  if (cells.length < 2 || known < 2 && !isCounter(headings[0]![0]) || known < cells.length / 2) return undefined;
  // Headings that take turns with values, or with empty cells, stand beside them.
  const touches = cells.some((box, i) =>
    i > 0 && isHeading[i] && isHeading[i - 1] && cells[i - 1]!.index + 1 === box.index
  );
  const look = headings[isHeading.indexOf(true)]![0]!.look;
  const mayBeHeading = (parts: Token[], i: number) =>
    isHeading[i] || parts.length > 0 && parts.length <= 3 &&
      parts.every((part) => part.text.length <= 24 && !isProse(part.text) && !/[\d０-９]/.test(part.text)) &&
      parts[0]!.look === look;
  if (!touches && !isCounter(headings[0]![0]) || !headings.every(mayBeHeading)) return undefined;
  // その他 | 教科書 | (empty): a heading and its subheading.
  if (cells.length === 2 && !isFilled(row.children.at(-1)!) && row.children.length === 3 && itemOf(headings[1]![0]!)) {
    return undefined;
  }
  return { row, cells, headings, size: tokensIn(row, tokens).length };
}

const isCounter = (token: Token | undefined) => token?.heading?.wording.meaning.role === "counter";

/** The rows under a heading row, up to the next one that has a heading of its own. */
function rowsBelow({ row, cells }: HeadingRow, tokens: readonly Token[], index: number): Box[] {
  const rows: Box[] = [];
  let above = row;
  while (
    above.tag !== "tr" && above.index + 1 === above.parent?.children.length && above.parent.start === above.start
  ) {
    above = above.parent;
  }
  for (const next of above.parent?.children.slice(above.index + 1) ?? []) {
    const own = tokensIn(next, tokens);
    const fits = row.tag === "tr"
      ? next.tag === "tr" && (next.children.length > 1 || cells.length < 2) && next.children.length >= cells.length / 2
      : next.children.length === row.children.length && next.tag !== "table";
    const opensWithHeading = own[0]?.heading?.own && own[0].heading.wording.isDistinctive &&
      (row.tag !== "tr" || own[0].heading.rank <= Rank.Cell);
    const isStyledAlike = own[0]?.look === tokens[index]!.look;
    const isNextHeadingRow = isStyledAlike && !!own[0]?.heading && rows.length > 0;
    if (!fits || isNextHeadingRow || opensWithHeading && (isStyledAlike || rows.length > 0)) break;
    rows.push(next);
    if (row.tag !== "tr") break;
  }
  return rows;
}

/** The children of `row` that stand under a heading's cell. */
function cellsUnder(heading: Box, row: Box): Box[] {
  if (row.children.length === heading.parent!.children.length || !heading.cell) return [row.children[heading.index]!];
  const { column, columnSpan } = heading.cell;
  return row.children.filter(({ cell }) => cell && cell.column >= column && cell.column < column + columnSpan);
}

/** Each heading followed by what stands under it in these rows. Cells under no heading come last. */
function pairColumns(header: HeadingRow, rows: Box[], body: Token[], lexicon: Lexicon): Token[] {
  const taken = new Set<Token>();
  const pairs = header.cells.flatMap((cell, i) => {
    const parts = header.headings[i]!;
    const text = parts.map((part) => part.text).join("\n");
    const heading = parts.length === 1 && parts[0]!.heading || newHeading(parts[0]!.block, lexicon.read(text), cell);
    const values = rows.flatMap((row) => cellsUnder(cell, row)).flatMap((box) => tokensIn(box, body));
    for (const value of values) {
      taken.add(value);
      if (values.length === 1) value.heading = undefined;
    }
    return [{ ...parts[0]!, text, heading: { ...heading, valueCount: values.length } }, ...values];
  });
  return [...pairs, ...body.filter((token) => !taken.has(token))];
}

/**
 * Reads rows of headings. Above one row of values, each heading is moved next to its value. Above a list (a plan, a
 * reading list, an index of courses), they are only column names; a list of whole courses repeats them for each row.
 */
export function arrangeRows(tokens: Token[], lexicon: Lexicon): Token[] {
  const arranged: Token[] = [];
  for (let index = 0; index < tokens.length;) {
    const header = headingRowAt(tokens, index);
    if (!header) {
      arranged.push(tokens[index++]!);
      continue;
    }
    const rows = rowsBelow(header, tokens, index);
    const names = header.headings.flat();
    const first = names[0]!;
    let end = index + header.size;
    while (end < tokens.length && tokens[end]!.at < (rows.at(-1)?.end ?? 0)) end++;
    const body = tokens.slice(index, end).filter((token) => !names.includes(token));
    const hasTitles = names.some((name) => itemOf(name) === "title");
    const hasShortItems = names.some((name) =>
      itemOf(name) && !isLongItem(name) || name.heading?.wording.meaning.items.has("instructors")
    );
    const countsRows = rows.length > 1 &&
      rows.filter((row) => startsListRow(tokensIn(row, body)[0]?.text ?? "")).length > 1;
    const isPlan = !hasTitles &&
      (names.slice(0, 3).some(isCounter) ||
        countsRows && names.some((name) => name.heading?.wording.meaning.items.has("plan")));
    const hasParts = names.some((name) => name.heading?.wording.meaning.role === "part");
    const spansRows = (header.cells[0]!.cell?.rowSpan ?? 1) > 1;

    if (hasTitles && rows.length > 1 && names.some((name) => isLongItem(name) && itemOf(name) !== "notes")) {
      for (const row of rows) arranged.push(...pairColumns(header, [row], tokensIn(row, body), lexicon));
    } else if (
      rows.length && !isPlan && !spansRows &&
      (rows.length === 1 ? hasShortItems || !hasParts : hasShortItems && !hasTitles && !hasParts)
    ) {
      for (const token of pairColumns(header, rows, body, lexicon)) arranged.push(token);
    } else if (rows.length || isPlan) {
      const keepsFirst = isLongItem(first) && (isPlan || itemOf(first) !== "objectives") || spansRows && first.heading;
      for (const token of body) token.heading = undefined;
      for (const name of names.slice(keepsFirst ? 1 : 0)) name.heading = undefined;
      if (isPlan && !keepsFirst) {
        first.heading = { ...newHeading(first.block, lexicon.read("授業計画"), header.cells[0]), opensPlan: true };
      }
      for (const token of [...names, ...body]) arranged.push(token);
    } else {
      arranged.push(tokens[index++]!);
      continue;
    }
    index = end;
  }
  return deferSideCells(arranged);
}

/** A tall cell at a table's right edge is a column of its own. Moved to the table's end, it interrupts no value. */
function deferSideCells(tokens: Token[]): Token[] {
  const isAside = ({ block: { box: { cell } } }: Token) => {
    if (!cell || cell.rowSpan < 2 || cell.box.index === 0) return false;
    const siblings = cell.box.parent!.children;
    return cell.box.index + 1 === siblings.length && siblings[cell.box.index - 1]!.cell?.rowSpan === 1 &&
      siblings[cell.box.index - 1]!.cell!.columnSpan > 1;
  };
  if (!tokens.some(isAside)) return tokens;
  const order = (token: Token, index: number) => {
    if (!isAside(token)) return index;
    if (token.heading?.isInline) token.heading = undefined;
    return firstFrom(token.block.box.cell!.table.end, tokens) - 0.5;
  };
  return tokens.map((token, index) => ({ token, order: order(token, index) })).sort((a, b) => a.order - b.order)
    .map(({ token }) => token);
}
