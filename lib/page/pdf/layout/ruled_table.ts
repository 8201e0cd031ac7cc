import { bandsOf, boundsOf, heightOf, type Rect, widthOf } from "../rect.ts";
import type { Cell, Content, Table } from "./content.ts";

/** In points: a smaller empty cell is only the space between a frame and the table inside it. */
const PADDING = { width: 20, height: 7 } as const;
const FEWEST_MEETINGS = 4;
const NUMBERED = /^[第(（]?\s*[\d０-９]{1,2}(?!\d)/;

/** The rows that a grid's cells make. Rows with no text of their own are left out. */
export function rowsOfCells(all: readonly Cell[]): Cell[][] {
  const columnOf = ({ left, right }: Cell) => `${left} ${right}`;
  const used = new Set(all.filter((cell) => cell.content.length).map(columnOf));
  const isPadding = (cell: Cell) =>
    heightOf(cell) < PADDING.height || widthOf(cell) < PADDING.width && !used.has(columnOf(cell));
  const cells = all.filter((cell) => cell.content.length || !isPadding(cell));
  const rows = [...Map.groupBy(cells, (cell) => cell.top).values()].filter((row) =>
    row.some((cell) => cell.content.length)
  );
  const tops = rows.map((row) => row[0]!.top);
  for (const [index, row] of rows.entries()) {
    for (const cell of row) while (tops[index + cell.rowSpan]! < cell.bottom) cell.rowSpan++;
  }
  // A row under a tall cell cannot be split without changing that cell's span.
  return rows.flatMap((row) => row[0]!.left === cells[0]!.left && (unruledRowsIn(row) ?? meetingsIn(row)) || [row]);
}

/** Where only level lines are drawn, a row's one cell holds the real cells. */
function unruledRowsIn(row: readonly Cell[]): Cell[][] | undefined {
  const [{ content, left, top, right, bottom, colour }] = row as [Cell];
  const [inner] = content;
  if (row.length > 1 || row[0]!.rowSpan > 1 || content.length > 1 || inner?.kind !== "table" || inner.isRuled) return;
  if (inner.rows.length > 1) return;
  return inner.rows.map((cells) =>
    cells.map((cell, i) => ({
      ...cell,
      left: i ? cell.left : left,
      right: cells[i + 1]?.left ?? right,
      top,
      bottom,
      colour,
    }))
  );
}

/** A plan may be ruled only between its columns: all the numbers in one cell, and all the topics in the next. */
function meetingsIn(row: readonly Cell[]): Cell[][] | undefined {
  const isCounter = ({ content }: Cell) =>
    content.length >= FEWEST_MEETINGS &&
    content.every((part) => part.kind === "line" && part.text.length <= 6 && NUMBERED.test(part.text));
  if (row.length < 2 || !isCounter(row[0]!) || row.some((cell) => cell.rowSpan > 1)) return;
  const tops = bandsOf(row[0]!.content).map((band) => band.top - heightOf(band) / 2);
  const meetingOf = (part: Rect) => Math.max(0, tops.findLastIndex((top) => top <= part.top));
  return tops.map((_, meeting) =>
    row.map((cell) => ({ ...cell, content: cell.content.filter((part) => meetingOf(part) === meeting) }))
  );
}

/** A table of the rows that rules mark out. */
export function ruledTable(rows: Cell[][], open: Pick<Table, "isOpenAbove" | "isOpenBelow">): Table {
  const content: Content[] = rows.flat().flatMap((cell) => cell.content);
  const order = content.reduce((first, part) => Math.min(first, part.order), Infinity);
  return { kind: "table", ...boundsOf(rows.flat()), rows, isRuled: true, ...open, order };
}
