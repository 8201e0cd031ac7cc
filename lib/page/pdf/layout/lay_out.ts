import { type Ink, type Shape, WHITE } from "../ink/ink.ts";
import { boundsOf, centreOf, encloses, heightOf, holdsCentre, middleOf, type Rect, widthOf } from "../rect.ts";
import { arrange } from "./arrange.ts";
import type { Cell, Content, Span, Table } from "./content.ts";
import { covers, type Grid, gridsOf, SNAP } from "./grids_of.ts";
import { lineCountOf, linesOf } from "./lines_of.ts";
import { markOrnaments, underlinesText } from "./mark_ornaments.ts";
import { rowsOfCells, ruledTable } from "./ruled_table.ts";
import { drawnRules, edgesOf, groundOf, type Rule, type Rules, shadesOf } from "./rules_of.ts";
import { spansOf } from "./spans_of.ts";

/** A page's lines and ruled tables, not yet in order. */
export interface PrintedPage {
  readonly number: number;
  readonly bounds: Rect;
  parts: Content[];
}

/** A page with more shapes than this is a drawing, and is read without them. */
const MOST_SHAPES = 30_000;
const MOST_SHADES = 3000;
const MOST_LABEL_LINES = 3;
/** In points. */
const LARGEST_MARK = 40;

const areaOf = (rect: Rect) => widthOf(rect) * heightOf(rect);

/** Finds the lines and the ruled or shaded tables of one page. */
export function layOut(ink: Ink, number: number): PrintedPage {
  return { number, bounds: ink.bounds, parts: new PageLayout(ink, number).parts() };
}

class PageLayout {
  readonly #page: number;
  readonly #shades: Shape[];
  readonly #paper: string;
  readonly #marks: Shape[];
  readonly #drawn: Rules;
  readonly #grids: Grid[];
  /** The level rules that belong to no grid. */
  readonly #underlines: Rule[];
  /** What no table has taken yet. */
  #spans: Span[];
  #tables: Table[] = [];

  constructor(ink: Ink, page: number) {
    const shapes = ink.shapes.length > MOST_SHAPES ? [] : ink.shapes;
    this.#page = page;
    this.#spans = spansOf(ink);
    const holdsText = (shape: Shape) => this.#spans.some((span) => holdsCentre(shape, span));
    const isSmall = (shape: Shape) => Math.max(widthOf(shape), heightOf(shape)) < LARGEST_MARK;
    const isMark = (shape: Shape) =>
      shape.kind !== "line" && isSmall(shape) && Math.min(widthOf(shape), heightOf(shape)) > 1.6;
    const isPaper = (shape: Shape) => areaOf(shape) > areaOf(ink.bounds) * 0.7;
    this.#marks = shapes.filter((shape) => isMark(shape) && !holdsText(shape)).slice(0, MOST_SHADES);
    const marks = new Set(this.#marks);
    this.#shades = shadesOf(shapes.filter((shape) => !marks.has(shape)), MOST_SHADES);
    this.#drawn = drawnRules(shapes, this.#shades);
    this.#paper = this.#shades.findLast(isPaper)?.colour ?? WHITE;
    const edges = edgesOf(this.#shades.filter((shade) => !isPaper(shade)));
    this.#grids = gridsOf({
      level: [...this.#drawn.level.filter((rule) => !underlinesText(rule, this.#spans)), ...edges.level],
      upright: [...this.#drawn.upright, ...edges.upright],
    }, ink.bounds.bottom);
    this.#underlines = this.#drawn.level.filter(({ at, from, to }) =>
      !this.#grids.some((grid) =>
        grid.cells.some((cell) =>
          Math.abs(cell.bottom - at) <= SNAP && cell.left >= from - SNAP * 2 && cell.right <= to + SNAP * 2
        )
      )
    );
  }

  parts(): Content[] {
    // Inner tables first, so that the cells around them can take them.
    for (const grid of this.#grids.sort((a, b) => areaOf(a) - areaOf(b))) this.#fill(grid);
    return [...this.#linesOf(this.#spans), ...this.#tables];
  }

  #linesOf(spans: readonly Span[]): Content[] {
    const lines = linesOf(spans, this.#page);
    markOrnaments(lines, { marks: this.#marks, rules: this.#underlines });
    return lines;
  }

  #colourOf(rect: Rect): string {
    const [x, y] = [centreOf(rect), middleOf(rect)];
    const [dx, dy] = [widthOf(rect) / 4, heightOf(rect) / 4];
    const colour = groundOf({ left: x - dx, top: y - dy, right: x + dx, bottom: y + dy }, this.#shades);
    return colour === WHITE || colour === this.#paper ? "" : colour;
  }

  /** Makes a table of a grid and what stands in it, unless it only sets some labels off. */
  #fill(grid: Grid): void {
    const { inside = [], outside = [] } = Object.groupBy(
      this.#spans,
      (span) => holdsCentre(grid, span) ? "inside" : "outside",
    );
    const nested = this.#tables.filter((table) => encloses(grid, table, SNAP));
    if (!inside.length && !nested.length) return;
    const cellOf = (part: Rect) => grid.cells.find((cell) => holdsCentre(cell, part));
    const [spans, tables] = [Map.groupBy(inside, cellOf), Map.groupBy(nested, cellOf)];
    if (!nested.length && this.#isOrnament(grid, spans)) {
      for (const [cell, own] of spans) for (const span of own) span.ornament ||= `[${this.#colourOf(cell!)}]`;
      return;
    }
    const cells = grid.cells.map((rect): Cell => {
      const parts = [...this.#linesOf(spans.get(rect) ?? []), ...tables.get(rect) ?? []];
      const padding = Math.min(boundsOf(parts).left - rect.left, rect.right - boundsOf(parts).right, LARGEST_MARK / 4);
      const content = arrange(parts, rect.right - padding);
      return {
        ...rect,
        content,
        rowSpan: 1,
        colour: this.#colourOf(parts.length ? boundsOf(parts) : rect),
        page: this.#page,
      };
    });
    const hasLines = this.#hasUprightIn(grid) || grid.cells.some((cell) => this.#isDrawn(grid, cell.top));
    const isOpenAt = (at: number) => hasLines && !this.#isDrawn(grid, at);
    const open = { isOpenAbove: isOpenAt(grid.top), isOpenBelow: isOpenAt(grid.bottom) };
    this.#spans = outside;
    this.#tables = [...this.#tables.filter((table) => !nested.includes(table)), ruledTable(rowsOfCells(cells), open)];
  }

  /** Whether a line is drawn across a grid at some height, as the edge of a shade is not. */
  #isDrawn({ left, right }: Rect, height: number): boolean {
    return covers(this.#drawn.level.filter(({ at }) => Math.abs(at - height) <= SNAP), left, right);
  }

  #isWalled(rect: Rect): boolean {
    return [rect.left, rect.right].every((at) => this.#hasUprightIn({ ...rect, left: at, right: at }));
  }

  #hasUprightIn({ left, top, right, bottom }: Rect): boolean {
    return this.#drawn.upright.some(({ at, from, to }) =>
      at > left - SNAP && at < right + SNAP && from < bottom && to > top
    );
  }

  /** A box around one line, or a row or column of shaded labels whose values stand outside it. */
  #isOrnament(grid: Grid, spans: ReadonlyMap<Rect | undefined, Span[]>): boolean {
    const { cells } = grid;
    const counts = [...spans.values()].map(lineCountOf);
    const isCutFrame = this.#isWalled(grid) && !(this.#isDrawn(grid, grid.top) && this.#isDrawn(grid, grid.bottom));
    if (isCutFrame) return false;
    if (counts.length === 1 && counts[0] === 1 && cells.length === 1) return true;
    const isOneFile = cells.every(({ top }) => top === cells[0]!.top) ||
      cells.every(({ left }) => left === cells[0]!.left);
    const colours = new Set([...spans.keys()].map((cell) => this.#colourOf(cell!)));
    const isRuledRow = cells.length > 1 && cells[1]!.top === cells[0]!.top && this.#hasUprightIn(grid);
    return isOneFile && !isRuledRow && colours.size === 1 && !colours.has("") &&
      counts.every((count) => count <= MOST_LABEL_LINES);
  }
}
