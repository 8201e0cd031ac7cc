import { columnContinuedBy, emOf } from "../layout/arrange.ts";
import { type Cell, type Content, linesIn, type Table } from "../layout/content.ts";
import { columnsOf, type Rect, widthOf } from "../rect.ts";

/** In points. Facing pages may be shifted against each other, so tables are compared by their widths. */
const SAME_WIDTH = 5;
const MOST_HEADER_ROWS = 3;

const textOf = (row: readonly Cell[]) =>
  row.map((cell) => linesIn(cell.content).map(({ text }) => text).join("")).join("\t");
const isEmpty = (cell: Cell) => !cell.content.length;
const areAligned = (a: Rect, b: Rect) =>
  Math.abs(a.left - b.left) < SAME_WIDTH && Math.abs(a.right - b.right) < SAME_WIDTH;

/** Adds a page's content to what came before it, joining the table, row or cell that the page break cut. */
export function joinContent(above: Content[], below: readonly Content[]): void {
  const last = above.at(-1);
  const rest = [...below];
  if (last?.kind === "table" && !last.isRuled) continueValues(last.rows.at(-1)!, rest);
  const [first] = rest;
  if (last?.kind === "table" && first?.kind === "table" && joinTables(last, first)) rest.shift();
  for (const part of rest) above.push(part);
}

/** Moves what stands under an unruled row's values, at the start of `rest`, into them. */
function continueValues(row: readonly Cell[], rest: Content[]): void {
  for (let cell; rest[0] && (cell = columnContinuedBy(row, rest[0], emOf(rest)));) cell.content.push(rest.shift()!);
}

function joinTables(upper: Table, lower: Table): boolean {
  if (upper.isRuled !== lower.isRuled) return false;
  if (!upper.isRuled) {
    if (columnsOf([...upper.rows.at(-1)!, ...lower.rows[0]!]).length < 2) return false;
  } else if (!linesUpWith(lowestCells(upper), lower.rows[0]!)) {
    if (Math.abs(widthOf(upper) - widthOf(lower)) > SAME_WIDTH) return false;
    const shift = upper.left - lower.left;
    for (const cell of lower.rows.flat()) [cell.left, cell.right] = [cell.left + shift, cell.right + shift];
  }
  dropRepeatedHeader(upper, lower);
  if (upper.isRuled && lower.rows.length) joinCutCells(upper, lower);
  for (const row of lower.rows) upper.rows.push(row);
  upper.isOpenBelow = lower.isOpenBelow;
  return true;
}

function linesUpWith(above: readonly Cell[], row: readonly Cell[]): boolean {
  return above.some(({ left }) => Math.abs(left - row[0]!.left) < SAME_WIDTH) &&
    above.some(({ right }) => Math.abs(right - row.at(-1)!.right) < SAME_WIDTH);
}

function dropRepeatedHeader(upper: Table, lower: Table): void {
  const isRepeated = (row: Cell[] | undefined, i: number) =>
    !!row && row.length > 1 && !row.every(isEmpty) && textOf(row) === textOf(upper.rows[i] ?? []);
  let count = 0;
  while (count < MOST_HEADER_ROWS && isRepeated(lower.rows[count], count)) count++;
  const header = lower.rows.slice(0, count);
  if (header.every((row, i) => row.every((cell) => i + cell.rowSpan <= count))) lower.rows.splice(0, count);
}

/** The cells that reach a table's last row. */
function lowestCells({ rows }: Table): Cell[] {
  const cells: Cell[] = [];
  for (let index = rows.length - 1; index >= Math.max(0, rows.length - 200); index--) {
    cells.push(...rows[index]!.filter((cell) => index + cell.rowSpan >= rows.length));
  }
  return cells;
}

/** Whether a cell goes on in the type in which a cell of several lines ended. */
function readsOn(above: Cell, below: Cell): boolean {
  const lines = linesIn(above.content);
  const [end, start] = [lines.at(-1)?.spans.at(-1)?.type, linesIn(below.content)[0]?.spans[0]?.type];
  return lines.length > 1 && end?.size === start?.size && end?.isBold === start?.isBold;
}

/** Whether a row's own heading cell is empty, as it is in the second half of a row. */
function lacksHeading(row: readonly Cell[], halves: readonly (Cell | undefined)[]): boolean {
  const own = row.findIndex((cell, i) => cell.rowSpan === 1 && halves[i]!.rowSpan === 1);
  const isSubheading = (cell: Cell) =>
    !isEmpty(cell) &&
    (!!cell.colour && cell.colour !== row.at(-1)!.colour || linesIn(cell.content)[0]!.spans[0]!.type.isBold);
  return own >= 0 && isEmpty(row[own]!) && !row.slice(0, -1).some(isSubheading);
}

/** Joins the halves of a row that was cut, or else of the tall heading cells at its left. */
function joinCutCells(upper: Table, lower: Table): void {
  const lowest = lowestCells(upper);
  const row = lower.rows[0]!;
  const halves = row.map((cell) => lowest.find((other) => areAligned(cell, other) && other.colour === cell.colour));
  // A browser leaves both halves of a row open. A word processor closes both.
  const isCut = !halves.includes(undefined) &&
    (lower.isOpenAbove
      ? upper.isOpenBelow
      : row.length === 1
      ? readsOn(halves[0]!, row[0]!)
      : lacksHeading(row, halves));
  const isCutHeading = (cell: Cell, i: number) =>
    i < row.length - 1 && halves[i] &&
    (isEmpty(cell) || isEmpty(halves[i]) && halves[i].rowSpan > 1 && cell.rowSpan > 1);
  const count = isCut ? row.length : row.findIndex((cell, i) => !isCutHeading(cell, i));
  for (const [i, cell] of row.splice(0, count).entries()) {
    joinContent(halves[i]!.content, cell.content);
    halves[i]!.rowSpan += cell.rowSpan - (isCut ? 1 : 0);
  }
  if (isCut) lower.rows.shift();
}
