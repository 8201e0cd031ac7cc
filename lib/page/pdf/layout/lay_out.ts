import type { Ink } from "../ink/ink.ts";
import { areaOf, bandsOf, boundsOf, encloses, holdsCentre, type Rect } from "../rect.ts";
import { arrange } from "./arrange.ts";
import type { Cell, Content, Line, Span, Table } from "./content.ts";
import { Drawing } from "./drawing.ts";
import { type Grid, SNAP } from "./grids_of.ts";
import { linesOf } from "./lines_of.ts";
import { markOrnaments } from "./mark_ornaments.ts";
import { rowsOfCells, ruledTable } from "./ruled_table.ts";
import { spansOf } from "./spans_of.ts";

/** A page's lines and ruled tables, not yet in order. */
export interface PrintedPage {
  readonly bounds: Rect;
  parts: Content[];
}

interface Surface {
  readonly drawing: Drawing;
  readonly page: number;
}

const MOST_LABEL_LINES = 3;
/** In points. */
const WIDEST_PADDING = 10;

/** Finds the lines and the ruled or shaded tables of one page. */
export function layOut(ink: Ink, page: number): PrintedPage {
  const spans = new Set(spansOf(ink));
  const tables = new Set<Table>();
  const drawing = new Drawing(ink, [...spans]);
  // Inner tables first, so that the cells around them can take them.
  for (const grid of drawing.grids.toSorted((a, b) => areaOf(a) - areaOf(b))) {
    const inside = [...spans].filter((span) => holdsCentre(grid, span));
    const nested = [...tables].filter((table) => encloses(grid, table, SNAP) && holdsCentre(grid, table));
    if (!inside.length && !nested.length) continue;
    const cellOf = (part: Rect) => grid.cells.find((cell) => holdsCentre(cell, part))!;
    const [spansIn, tablesIn] = [Map.groupBy(inside, cellOf), Map.groupBy(nested, cellOf)];
    if (!nested.length && isOrnament(grid, spansIn, drawing)) {
      for (const span of inside) span.ornament ||= `[${drawing.colourAt(span)}]`;
      continue;
    }
    const cells = grid.cells.map((rect) =>
      cellAt(rect, [...markedLines(spansIn.get(rect) ?? [], { drawing, page }), ...tablesIn.get(rect) ?? []], {
        drawing,
        page,
      })
    );
    for (const span of inside) spans.delete(span);
    for (const table of nested) tables.delete(table);
    const rows = rowsOfCells(cells);
    tables.add(ruledTable(rows, openEndsOf(rows, drawing)));
  }
  return { bounds: ink.bounds, parts: [...markedLines([...spans], { drawing, page }), ...tables] };
}

function markedLines(spans: readonly Span[], { drawing, page }: Surface): Line[] {
  const lines = linesOf(spans, page);
  markOrnaments(lines, { marks: drawing.marks, rules: drawing.underlines });
  return lines;
}

function cellAt(rect: Rect, parts: Content[], { drawing, page }: Surface): Cell {
  const filled = parts.length ? boundsOf(parts) : rect;
  const padding = Math.min(filled.left - rect.left, rect.right - filled.right, WIDEST_PADDING);
  return { ...rect, content: arrange(parts, rect.right - padding), rowSpan: 1, colour: drawing.colourAt(filled), page };
}

/** Told by the cells at the right, as a tall heading cell may run on past them. A table that is only shaded is not open. */
function openEndsOf(rows: readonly Cell[][], drawing: Drawing): Pick<Table, "isOpenAbove" | "isOpenBelow"> {
  const [first, last] = [rows[0]!.at(-1)!, rows.at(-1)!.at(-1)!];
  const cells = rows.flat();
  const hasLines = drawing.hasUprightIn(boundsOf(cells)) || cells.some((cell) => drawing.hasLineAcross(cell, cell.top));
  return {
    isOpenAbove: hasLines && !drawing.hasLineAcross(first, first.top),
    isOpenBelow: hasLines && !drawing.hasLineAcross(last, last.bottom),
  };
}

/** Whether a grid is only a box around one line, or a row or column of shaded labels whose values stand outside it. */
function isOrnament(grid: Grid, spansIn: ReadonlyMap<Rect, Span[]>, drawing: Drawing): boolean {
  const { cells } = grid;
  const lineCounts = [...spansIn.values()].map((spans) => bandsOf(spans).length);
  if (drawing.isCut(grid)) return false;
  if (cells.length === 1 && lineCounts[0] === 1) return true;
  const isColumn = cells.every(({ left }) => left === grid.left);
  const isUnruledRow = cells.every(({ top }) => top === grid.top) && !drawing.hasUprightIn(grid);
  const colours = new Set([...spansIn.values()].map((spans) => drawing.colourAt(spans[0]!)));
  return (isColumn || isUnruledRow) && colours.size === 1 && !colours.has("") &&
    lineCounts.every((count) => count <= MOST_LABEL_LINES);
}
