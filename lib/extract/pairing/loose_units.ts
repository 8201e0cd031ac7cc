import { startsMeeting } from "../../course/mod.ts";
import { type Block, type Box, isFilled } from "../../page/mod.ts";
import { isProse } from "./token.ts";

/** A table or a parent with this many like children lays out one item in each; with fewer, it lays out the page. */
const ITEMS_IN_A_SERIES = 4;
/** A page's title and facts stand within its first lines. */
export const OPENING_LINES = 8;
const SHORT_CELL = 24;

export function startsListRow(text: string): boolean {
  return /^[(（]?[\d０-９]{1,2}(?:[-~～][\d０-９]{1,2})?(?:[.．)）](?!\d)|$|[ \u3000](?![\d年単時限月-]|回生|unit|credit))/
    .test(text) || startsMeeting(text);
}

type RowKind = "numbered" | "shares" | "names" | "labelled" | "other";

function kindOf(row: Box, blocks: readonly Block[]): RowKind {
  const cells = row.children.filter(isFilled).map((cell) => blocks[cell.start]!.text);
  if (cells.length < 2 || row.children.some((cell) => cell.children.some((child) => child.tag === "table"))) {
    return "other";
  }
  if (
    cells.slice(0, 3).some((text, i) => i ? startsMeeting(text) : startsListRow(text)) &&
    cells.some((text) => /\p{L}{2}/u.test(text))
  ) return "numbered";
  const numbers = cells.slice(1).filter((text) => /^[\d０-９]{1,3}\s*[%％]$|^\d?\d[05]$/.test(text));
  if (numbers.length && !isProse(cells[0]!)) return "shares";
  if (cells.every((text) => text.length <= SHORT_CELL && !/\d|。/.test(text))) return "names";
  return cells.length === 2 && cells[0]!.length <= 10 && isProse(cells[1]!) ? "labelled" : "other";
}

/** Maps each row of a list inside a table (meetings, shares of the mark) to the list's first row, column names included. */
function listsIn(table: Box, blocks: readonly Block[]): Map<Box, Box> {
  const rows = table.children.filter(isFilled);
  const kinds = rows.map((row) => kindOf(row, blocks));
  // A table whose every row has several cells is one list, whatever they hold.
  const widths = rows.map((row) => row.children.filter(isFilled).length);
  const isOneList = rows.length >= 3 && Math.min(...widths.slice(0, 99)) >= 2 && table.start > OPENING_LINES &&
    table.end - table.start < 40 * rows.length;
  if (isOneList || rows.length === 2 && kinds[1] === "shares") return new Map(rows.map((row) => [row, rows[0]!]));
  const firstRows = new Map<Box, Box>();
  for (let start = 0, end = 0; start < rows.length; start = end) {
    const kind = kinds[start]!;
    while (end < rows.length && kinds[end] === kind) end++;
    if (kind === "other" || kind === "names" || end - start < 2) continue;
    const first = kinds[start - 1] === "names" && kind !== "labelled" ? start - 1 : start;
    for (const row of rows.slice(first, end)) firstRows.set(row, rows[first]!);
  }
  return firstRows;
}

function isOneOfSeries(box: Box): boolean {
  if (box.cell?.box === box) return box.cell.table.children.length >= ITEMS_IN_A_SERIES;
  if (box.tag === "dd" || box.tag === "ul" || box.tag === "ol") return true;
  const like = box.tag === "div" || box.tag === "section"
    ? box.parent!.children.slice(Math.max(0, box.index - 6), box.index + 7)
    : [];
  return like.filter(({ tag, look }) => tag === box.tag && look === box.look).length >= ITEMS_IN_A_SERIES;
}

/**
 * For unheaded text, finds the box whose text belongs together: a cell, `dd` or section that is one of a series, a list,
 * or the rows of a list inside a table. `from` and `to` bound the unheaded text.
 */
export function unitFinder(
  blocks: readonly Block[],
  { from, to }: { from: number; to: number },
): (block: Block) => Box {
  const lists = new Map<Box, Map<Box, Box>>();
  const mostBlocks = Math.max(12, blocks.length * 0.75);
  return (block) => {
    let unit = block.box;
    for (let box = unit; box.parent && box.start >= from && box.end <= to; box = box.parent) {
      if (box.tag === "tr") {
        const table = box.parent;
        unit = (lists.get(table) ?? lists.set(table, listsIn(table, blocks)).get(table)!).get(box) ?? unit;
      } else if (box.end - box.start <= mostBlocks && isOneOfSeries(box)) unit = box;
    }
    return unit;
  };
}
