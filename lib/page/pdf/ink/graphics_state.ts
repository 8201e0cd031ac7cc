import type { Rect } from "../rect.ts";
import { BLACK } from "./ink.ts";
import { IDENTITY, type Matrix } from "./matrix.ts";

/** What is needed of a PDF font. */
export interface Font {
  readonly family: string;
  readonly isBold: boolean;
  readonly isVertical: boolean;
  /** Text units in one unit of a glyph's width. */
  readonly unit: number;
  /** Text units in its em: 1, except in bitmap fonts. */
  readonly em: number;
  /** What some of its codes stand for, where files fail to say. */
  readonly characters: Readonly<Record<number, string>> | undefined;
}

/** The part of PDF's graphics state that decides where things are and how they look. */
export interface GraphicsState {
  matrix: Matrix;
  /** The bounds of the clipping path, on the page. */
  clip: Rect;
  fill: string;
  fillOpacity: number;
  stroke: string;
  strokeOpacity: number;
  font: Font | undefined;
  fontSize: number;
  characterSpacing: number;
  wordSpacing: number;
  horizontalScale: number;
  leading: number;
  rise: number;
  renderingMode: number;
  /** Where the current line of text starts, and how far the writing has gone from there. */
  lineMatrix: Matrix;
  advance: number;
}

export function initialState(matrix: Matrix, clip: Rect): GraphicsState {
  return {
    matrix,
    clip,
    fill: BLACK,
    fillOpacity: 1,
    stroke: BLACK,
    strokeOpacity: 1,
    font: undefined,
    fontSize: 0,
    characterSpacing: 0,
    wordSpacing: 0,
    horizontalScale: 1,
    leading: 0,
    rise: 0,
    renderingMode: 0,
    lineMatrix: IDENTITY,
    advance: 0,
  };
}
