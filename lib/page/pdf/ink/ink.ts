import type { Rect } from "../rect.ts";

/** How text is printed. Text printed alike shares one object. */
export interface Type {
  /** The font's family, without weight or subset. */
  readonly family: string;
  readonly size: number;
  readonly isBold: boolean;
  /** `#rrggbb` */
  readonly colour: string;
}

export interface Glyph extends Rect {
  text: string;
  type: Type;
  /** Which way the writing runs: quarter turns clockwise from rightwards. */
  turn: number;
  /** The font that gave its text, where that is only the glyph's own number and so may mean nothing. */
  unmappedIn: object | undefined;
}

/** A painted area. A stroked line is a thin one. */
export interface Shape extends Rect {
  /** A `figure` is an image or has curves or slopes, so only its bounds are known. */
  kind: "line" | "rectangle" | "figure";
  colour: string;
}

/** What is painted on one page, in the order of painting. */
export interface Ink {
  bounds: Rect;
  glyphs: Glyph[];
  shapes: Shape[];
  links: Rect[];
}

export const WHITE = "#ffffff";
export const BLACK = "#000000";

const types = new Map<string, Type>();
const MOST_TYPES = 20_000;

/** The one object for a way of printing. */
export function typeOf(type: Type): Type {
  const key = `${type.family} ${type.size} ${type.isBold} ${type.colour}`;
  if (types.size > MOST_TYPES) types.clear();
  if (!types.has(key)) types.set(key, type);
  return types.get(key)!;
}
