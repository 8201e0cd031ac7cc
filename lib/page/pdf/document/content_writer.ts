import { Cue } from "../../page.ts";
import type { PageBuilder } from "../../page_builder.ts";
import type { Cell, Content, Line, Table } from "../layout/content.ts";
import { runsOf } from "../rect.ts";
import { jointOf, paragraphsOf } from "./paragraphs_of.ts";
import type { Styles } from "./styles.ts";

/** In points: cell edges this close belong to one column. */
const SAME_EDGE = 4;
/** In ems: a gap this much wider than the usual one between lines is an empty line. */
const EMPTY_LINE = 0.45;

export const placeOf = ({ page }: { page: number }): string => `page ${page}`;

/** Writes lines and tables as a page's boxes and blocks. */
export class ContentWriter {
  readonly #builder: PageBuilder;
  readonly #styles: Styles;

  constructor(builder: PageBuilder, styles: Styles) {
    this.#builder = builder;
    this.#styles = styles;
  }

  write(content: readonly Content[]): void {
    for (const run of runsOf(content, (a, b) => a.kind === "line" && b.kind === "line")) {
      if (run[0]!.kind === "table") this.#writeTable(run[0]!);
      else this.#writeLines(run as Line[]);
    }
  }

  /** Lines with no space between them share a box, as lines parted by `br` do. */
  #writeLines(lines: Line[]): void {
    const builder = this.#builder;
    const gapOf = (line: Line, next: Line) => next.page === line.page ? (next.top - line.bottom) / line.size : 0;
    const gaps = lines.slice(1).map((next, i) => gapOf(lines[i]!, next)).filter((gap) => gap > 0).sort((a, b) => a - b);
    const usualGap = Math.min(gaps[gaps.length >> 2] ?? 0, 0.9);
    const lookOf = (line: Line) => line.spans.length > 0 ? this.#styles.of(line.spans[0]!, line).look : "";
    const isApart = (above: Line[], below: Line[]) => gapOf(above.at(-1)!, below[0]!) > usualGap + EMPTY_LINE;
    const groups = runsOf(
      paragraphsOf(lines),
      (above, below) =>
        !isApart(above, below) && lookOf(above[0]!) === lookOf(below[0]!) && above[0]!.page === below[0]!.page &&
        this.#styles.tagOf(above) === "p" && this.#styles.tagOf(below) === "p",
    );
    const isInCell = builder.box.tag === "td";
    for (const group of groups) {
      const first = group[0]!;
      const isBare = isInCell && builder.box.place === placeOf(first[0]!);
      if (!isBare) builder.open(isInCell ? "p" : this.#styles.tagOf(first), { place: placeOf(first[0]!) });
      for (const paragraph of group) this.#writeParagraph(paragraph);
      if (!isBare) builder.close();
    }
  }

  #writeParagraph(lines: Line[]): void {
    for (const [index, line] of lines.entries()) {
      for (const [i, span] of line.spans.entries()) {
        const { look, cues } = this.#styles.of(span, line);
        const joint = index && !i ? jointOf(lines[index - 1]!, line) : "";
        this.#builder.write(joint + line.texts[i], look, cues);
      }
    }
    this.#builder.endLine();
  }

  #writeTable({ rows, isRuled }: Table): void {
    const builder = this.#builder;
    const cells = rows.flat();
    if (cells.length === 1) {
      builder.open("div", { place: placeOf(cells[0]!) });
      this.write(cells[0]!.content);
      return builder.close();
    }
    const lefts = cells.map(({ left }) => left).sort((a, b) => a - b);
    const edges = runsOf(lefts, (_, next, [first]) => next - first! < SAME_EDGE).map(([first]) => first!);
    const spanOf = ({ left, right }: Cell) =>
      isRuled ? Math.max(1, edges.filter((edge) => edge > left - SAME_EDGE && edge < right - SAME_EDGE).length) : 1;
    builder.open("table", { place: placeOf(cells[0]!) });
    for (const row of rows) {
      builder.open("tr", { place: placeOf(row[0] ?? cells[0]!) });
      for (const cell of row) {
        const shade = cell.colour ? { look: `~${cell.colour}`, cues: Cue.Coloured } : {};
        builder.open("td", { place: placeOf(cell), rowSpan: cell.rowSpan, columnSpan: spanOf(cell), ...shade });
        this.write(cell.content);
        builder.close();
      }
      builder.close();
    }
    builder.close();
  }
}
