import type { Type } from "../ink/ink.ts";
import type { Rect } from "../rect.ts";

/** Glyphs of one type that follow one another with no gap. Its rectangle leaves out the spaces at its ends. */
export interface Span extends Rect {
  text: string;
  readonly type: Type;
  /** Its place in the order of painting, which is usually the order of reading. */
  readonly order: number;
  /** The spaces that were typed before it. */
  readonly spaceBefore: string;
  /** It runs up or down the page. */
  readonly isTurned: boolean;
  isLink: boolean;
  /** What sets it off besides its type: an icon, a bar, a box or a shaded ground. */
  ornament: string;
  hasBullet: boolean;
}

/** Spans that read on from one another along one printed line. */
export interface Line extends Rect {
  readonly kind: "line";
  readonly spans: readonly Span[];
  /** The text of each span, with the space before it. */
  readonly texts: readonly string[];
  readonly text: string;
  /** The largest of its type. */
  readonly size: number;
  readonly order: number;
  readonly page: number;
  /** How far right it could have run. */
  limit: number;
}

export interface Cell extends Rect {
  content: Content[];
  rowSpan: number;
  /** Its ground, or "". */
  readonly colour: string;
  readonly page: number;
}

/** A frame is a table of one cell. */
export interface Table extends Rect {
  readonly kind: "table";
  /** A cell is listed in the first row that it spans. */
  rows: Cell[][];
  /** Whether lines or shading mark its cells, rather than white space. */
  readonly isRuled: boolean;
  /** A ruled table that lacks its top or bottom line was cut by the end of a page. */
  readonly isOpenAbove: boolean;
  isOpenBelow: boolean;
  readonly order: number;
}

export type Content = Line | Table;

/** Every line of some content, in reading order. */
export function linesIn(content: readonly Content[]): Line[] {
  return content.flatMap((part) =>
    part.kind === "line" ? part : part.rows.flat().flatMap((cell) => linesIn(cell.content))
  );
}

/** A kana or kanji, or a full-width sign. */
export const WIDE = /[\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff60\ud840-\udfff]/;
/** Exactly one kana or kanji. */
export const ONE_CHARACTER = /^[\u3041-\u30ff\u3400-\u9fff々]$/;
