import { bandsOf, boundsOf, columnsOf, overlapAcross, type Rect, widthOf } from "../rect.ts";
import { type Cell, type Content, linesIn, type Table } from "./content.ts";
import { lineOf } from "./lines_of.ts";
import { areProseColumns, rowsOf, type Strip, stripsOf } from "./strips_of.ts";

/** A first column with this many lines is read to its end, as a page's column or side bar is, and heads no row. */
const TALL_COLUMN = 7;
/** In ems: how far a value's later lines may hang out to the left, and how far apart an unruled table's rows may be. */
const HANG = 0.6;
const WIDEST_ROW_GAP = 3;

export const emOf = (content: readonly Content[]): number => linesIn(content.slice(0, 1))[0]?.size ?? 10;

/** The column of a row that goes on in `next`, which stands under it and clear of the row's first column. */
export function columnContinuedBy<T extends Rect>(row: readonly T[], next: Rect, em: number): T | undefined {
  const index = row.findLastIndex((column) => column.left - em * HANG <= next.left);
  const [column, after] = [row[index], row[index + 1]];
  const isUnder = index > 0 && next.left < column!.right + em && (!after || next.right < after.left);
  return isUnder ? column : undefined;
}

/** Moves a strip into the row above it, if it only goes on with that row's values. */
function continues(row: Strip, strip: Strip): boolean {
  const em = emOf(row[0]!.members);
  if (boundsOf(strip).top - boundsOf(row).bottom > em * WIDEST_ROW_GAP) return false;
  const last = row.at(-1)!;
  const columns = strip.map((part, i) =>
    columnContinuedBy(row, part, em) ?? (i && strip[0]!.left >= last.left - em * HANG ? last : undefined)
  );
  if (columns.includes(undefined)) return false;
  for (const [i, column] of columns.entries()) {
    Object.assign(column!, boundsOf([column!, strip[i]!]));
    column!.members.push(...strip[i]!.members);
  }
  return true;
}

/** A label and its value are one line of a paragraph, and no row, if the value wraps round to under the label. */
function asWrappedLine(row: Strip, next: Strip, limit: number): Strip | undefined {
  const lines = row.flatMap(({ members }) => members).filter((part) => part.kind === "line");
  const [label, value] = lines;
  const below = next[0]!.members[0]!;
  if (!label || !value || row.length !== 2 || lines.length > 2 || next.length > 1 || below.kind !== "line") return;
  const wraps = limit - value.right < value.size * 1.5 && widthOf(value) > widthOf(label) * 2 &&
    (label.spans[0]!.type !== value.spans[0]!.type || !/[。．.]$/.test(value.text)) &&
    below.left < label.right && below.top - value.bottom < value.size &&
    below.spans[0]!.type === value.spans.at(-1)!.type;
  return wraps ? columnsOf([lineOf([...label.spans, ...value.spans], label.page)]) : undefined;
}

function isReadInTurn(strip: Strip): boolean {
  const [first, ...others] = strip.map(({ members }) => members);
  const holdsTable = (parts: Content[], lines: number) =>
    parts.some((part) => part.kind === "table" && linesIn([part]).length > lines);
  const lines = linesIn(first!);
  const isMenu = lines.length > 2 && lines.filter(({ spans }) => spans[0]!.isLink).length > lines.length / 2;
  return others.length > 0 &&
    (isMenu || bandsOf(first!).length >= TALL_COLUMN || holdsTable(first!, 3) || areProseColumns(strip));
}

function arrangeColumn(column: Rect & { members: Content[] }, next: Rect | undefined, limit: number): Content[] {
  return arrange(column.members, next ? Math.max(column.right, next.left - emOf(column.members)) : limit);
}

function tableOf(rows: Strip[], limit: number): Table {
  const shared = columnsOf(rows.flat());
  const isAligned = shared.length === Math.max(...rows.map((row) => row.length));
  const { order } = rows[0]![0]!.members[0]!;
  const cellsOf = (row: Strip): Cell[] => {
    const { top, bottom } = boundsOf(row);
    const { page } = linesIn(row[0]!.members)[0]!;
    const columns = !isAligned ? row : shared.map((column) => {
      const own = row.filter((cell) => column.members.includes(cell));
      return { ...column, members: own.flatMap(({ members }) => members) };
    });
    return columns.map((column, i) => {
      const content = arrangeColumn(column, columns[i + 1], limit);
      return { left: column.left, top, right: column.right, bottom, content, rowSpan: 1, colour: "", page };
    });
  };
  const cells = rows.map(cellsOf);
  return {
    kind: "table",
    ...boundsOf(shared),
    rows: cells,
    isRuled: false,
    isOpenAbove: false,
    isOpenBelow: false,
    order,
  };
}

/** Whether a strip is one more row of a table: it keeps a gutter of the row above, or is a label with no value. */
function extendsTable(rows: Strip[], strip: Strip, next: Strip | undefined): boolean {
  const above = rows.findLast((row) => row.length > 1)!;
  const [first] = strip[0]!.members;
  if (boundsOf(strip).top - boundsOf(rows.at(-1)!).bottom > emOf([first!]) * WIDEST_ROW_GAP) return false;
  if (strip.length > 1) return columnsOf([...above, ...strip]).length > 1;
  const label = above[0]!.members[0]!;
  const isLikeLabel = first!.kind === "line" && label.kind === "line" && first!.spans[0]!.type === label.spans[0]!.type;
  const staysLeft = first!.right < above[1]!.left && overlapAcross(first!, label) > 0;
  return isLikeLabel && staysLeft && !!next && next.length > 1 && columnsOf([...above, ...next]).length > 1;
}

/** Puts the lines and ruled tables of a page or cell in reading order, and makes tables of those that stand in rows. */
export function arrange(content: readonly Content[], limit: number): Content[] {
  const strips: Strip[] = [];
  for (const strip of stripsOf(content).flatMap((strip) => strip.length > 1 ? rowsOf(strip) : [strip])) {
    const above = strips.at(-1);
    if (above && !isReadInTurn(above) && continues(above, strip)) continue;
    if (above) strips[strips.length - 1] = asWrappedLine(above, strip, limit) ?? above;
    strips.push(strip);
  }
  const arranged: Content[] = [];
  for (let index = 0; index < strips.length;) {
    const strip = strips[index++]!;
    if (strip.length === 1) {
      for (const part of strip[0]!.members.sort((a, b) => a.top - b.top)) {
        if (part.kind === "line") part.limit = Math.max(limit, part.right);
        arranged.push(part);
      }
    } else if (isReadInTurn(strip)) {
      arranged.push(...strip.flatMap((column, i) => arrangeColumn(column, strip[i + 1], limit)));
    } else {
      const rows = [strip];
      while (strips[index] && !isReadInTurn(strips[index]!) && extendsTable(rows, strips[index]!, strips[index + 1])) {
        rows.push(strips[index++]!);
      }
      arranged.push(tableOf(rows, limit));
    }
  }
  return arranged;
}
