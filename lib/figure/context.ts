import type * as Plot from "@observablehq/plot";
import type { Language } from "../base/mod.ts";
import type { Label } from "./label.ts";

/** A column of the data: its name, or a function of a row. */
export type Field<Row, Value> = (keyof Row & string) | ((row: Row) => Value);

export interface PointLabelOptions<Row> {
  x: Field<Row, unknown>;
  y: Field<Row, unknown>;
  /** A row without text gets no label, but labels keep clear of its point. */
  text: Field<Row, Label | undefined>;
  /** Where not all labels fit, the highest are kept. @default the order of the rows */
  priority?: Field<Row, number>;
  /** The radius of the point, in units. @default 3 */
  r?: number | Field<Row, number>;
  /** @default false */
  bold?: Field<Row, boolean>;
  /** In units. @default 9 */
  fontSize?: number | Field<Row, number>;
}

/**
 * What a chart is drawn with. Lengths are in units of a tenth of the type size, so ordinary text is always 10 high, as
 * Plot expects: at 8 pt, 84 mm is 298 units and 170 mm is 602.
 */
export interface FigureContext {
  /** Observable Plot, already loaded. */
  readonly Plot: typeof Plot;
  readonly lang: Language;
  readonly greyscale: boolean;
  /** Of the whole figure. */
  readonly width: number;
  /** A label in the figure's language. */
  say(label: Label): string;
  /** The width of the longest line of a text. */
  measure(text: string, fontSize?: number): number;
  /** Breaks Japanese or English text into lines no wider than `width`, and shortens what passes `lines` with "…". */
  wrap(text: string, width: number, options?: { lines?: number; fontSize?: number }): string;
  /** A mark that labels points so that no label covers another or a point. Use one for all the labels of a chart. */
  pointLabels<Row>(data: readonly Row[], options: PointLabelOptions<Row>): Plot.Markish;
}

/**
 * Plot's own options. Leave out `width`, the margins and the colours: they are worked out, as are `height` and the
 * wrapping, turning and thinning of tick labels unless you set them. `title`, `subtitle`, `caption` (the notes under
 * the figure, a line each) and `legend: true` on the `color`, `symbol` or `r` scale are drawn into the figure.
 */
export type Chart = Plot.PlotOptions;

/** Draws a chart for one size and language. It may be called several times. */
export type Draw = (context: FigureContext) => Chart | Promise<Chart>;
