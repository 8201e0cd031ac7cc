import { extname } from "node:path";
import { cannot, type Language, writeAtomically } from "../base/mod.ts";
import type { Chart, Draw } from "./context.ts";
import type { Label } from "./label.ts";

/** A length with its unit (`"84mm"`, `"8.4cm"`, `"3.3in"`, `"240pt"`), or a number of millimetres. */
export type Length = string | number;

/** How a figure is printed. */
export interface FigureOptions {
  /** Of the whole figure, legend included. @default "170mm" */
  width?: Length;
  /** Of the whole figure. @default what the chart needs */
  height?: Length;
  /** @default the one set by `setLanguage` */
  lang?: Language;
  /** In points. @default 8 */
  fontSize?: number;
  /** Greys, with hatching, dashes and symbols in place of colours. @default false */
  greyscale?: boolean;
  /** For PNG. @default 600 */
  dpi?: number;
  /** Drawn above the chart. `""` removes a chart's own. */
  title?: Label;
  /** Drawn under the chart, a line each: n, the year, the source. `[]` removes a chart's own. */
  notes?: readonly Label[];
  /** Describes the figure to a screen reader, and names a PDF. @default the title */
  description?: Label;
  /** For SVG: plain text that needs the font Noto Sans JP, in place of outlines that need none. @default false */
  editableText?: boolean;
}

const FORMATS = { ".svg": "svg", ".pdf": "pdf", ".png": "png" } as const;

/** A chart that is drawn when it is shown or saved, at the size and in the language asked for then. */
export class Figure {
  readonly #draw: Draw;
  readonly #options: FigureOptions;

  constructor(chart: Chart | Draw, options: FigureOptions = {}) {
    this.#draw = typeof chart === "function" ? chart : () => chart;
    this.#options = options;
  }

  /** The same figure with other options, to see it as it will be printed. */
  with(options: FigureOptions): Figure {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    return new Figure(this.#draw, { ...this.#options, ...Object.fromEntries(given) });
  }

  /** Saves it in the format that the extension names: `.svg`, `.pdf` or `.png`. */
  async save(path: string, options: FigureOptions = {}): Promise<void> {
    const format = FORMATS[extname(path).toLowerCase() as keyof typeof FORMATS];
    if (!format) throw cannot("write", path, `a figure's file ends in one of ${Object.keys(FORMATS).join(", ")}`);
    await writeAtomically(path, await this[format](options));
  }

  /** A standalone SVG document. */
  async svg(options: FigureOptions = {}): Promise<string> {
    return (await import("./output/svg.ts")).toSvg(await this.with(options).#compose());
  }

  /** A one-page vector PDF with its font embedded. */
  async pdf(options: FigureOptions = {}): Promise<Uint8Array> {
    return (await import("./output/pdf.ts")).toPdf(await this.with(options).#compose());
  }

  /** A PNG image that states its resolution. */
  async png(options: FigureOptions = {}): Promise<Uint8Array> {
    return (await import("./output/png.ts")).toPng(await this.with(options).#compose());
  }

  /** A self-contained `img` element, for a web page. */
  async html(options: FigureOptions = {}): Promise<string> {
    return (await import("./output/bundle.ts")).toImage(await this.with(options).#compose());
  }

  async [Symbol.for("Jupyter.display")](): Promise<Record<string, string>> {
    return (await import("./output/bundle.ts")).toBundle(await this.#compose());
  }

  async #compose() {
    return (await import("./compose.ts")).compose(this.#draw, this.#options);
  }
}

/**
 * A figure from any Plot options, or from a function that gives them. Nothing is loaded or drawn until it is shown or
 * saved.
 *
 * ```ts
 * import { match } from "node:assert";
 * const rows = [{ year: "2025", credits: 124 }, { year: "2026", credits: 128 }];
 * const credits = figure(({ Plot, say }) => ({
 *   x: { type: "band" },
 *   y: { label: say({ ja: "単位数", en: "Credits" }) },
 *   marks: [Plot.barY(rows, { x: "year", y: "credits" })],
 * }));
 * match(await credits.svg({ width: "84mm", lang: "ja" }), /width="84mm".*単位数/s);
 * ```
 */
export function figure(chart: Chart | Draw, options: FigureOptions = {}): Figure {
  return new Figure(chart, options);
}
