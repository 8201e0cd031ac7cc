import { holdsCentre } from "../rect.ts";
import type { GraphicsState } from "./graphics_state.ts";
import { type Glyph, typeOf } from "./ink.ts";
import { multiply, transformRect } from "./matrix.ts";

/** A glyph as PDF.js describes it. A number among them moves the next one back by thousandths of an em. */
export interface PdfjsGlyph {
  unicode: string;
  originalCharCode: number;
  width: number;
  isSpace: boolean;
  vmetric?: number[];
}

/** The share of an em that stands above the baseline. */
const ASCENT = 0.86;
const FILL_AND_STROKE = 2;
/** Writing that slopes by more than this share of a quarter turn is a watermark or a stamp. */
const MOST_SLOPE = 0.1;

/** Shows a string: adds its visible glyphs to `placed`, and moves the text position on. */
export function placeGlyphs(glyphs: readonly (PdfjsGlyph | number)[], state: GraphicsState, placed: Glyph[]): void {
  const { font, fontSize, horizontalScale, rise } = state;
  if (!font) return;
  const matrix = multiply(state.matrix, state.lineMatrix);
  const em = fontSize * font.em;
  const [dx, dy] = font.isVertical ? [-matrix[2], -matrix[3]] : matrix;
  const quarters = Math.atan2(dy * em, dx * em) / (Math.PI / 2);
  const turn = (Math.round(quarters) + 4) % 4;
  const size = Math.round(Math.abs(em * (matrix[0] * matrix[3] - matrix[1] * matrix[2]) / Math.hypot(dx, dy)) * 10) /
    10;
  const isShown = size > 0 && Math.abs(quarters - Math.round(quarters)) < MOST_SLOPE;
  const isBold = font.isBold || state.renderingMode === FILL_AND_STROKE;
  const type = typeOf({ family: font.family, size, isBold, colour: state.fill });
  const scale = font.isVertical ? 1 : horizontalScale;

  for (const glyph of glyphs) {
    if (typeof glyph === "number") {
      state.advance += (font.isVertical ? glyph : -glyph) * fontSize / 1000 * scale;
      continue;
    }
    const start = state.advance;
    const end = start + (font.isVertical ? -(glyph.vmetric?.[0] ?? -1000) : glyph.width) * font.unit * fontSize * scale;
    const spacing = state.characterSpacing + (glyph.isSpace ? state.wordSpacing : 0);
    state.advance = end + (font.isVertical ? -spacing : spacing) * scale;
    const rect = transformRect(
      matrix,
      font.isVertical ? [-em / 2, -start, em / 2, -end] : [start, rise + em * (ASCENT - 1), end, rise + em * ASCENT],
    );
    if (!isShown || !holdsCentre(state.clip, rect)) continue;
    const { unicode, originalCharCode: code } = glyph;
    const text = unicode.charCodeAt(0) === code && font.characters?.[code] || unicode;
    const unmappedIn = text.charCodeAt(0) === code ? font : undefined;
    placed.push({
      left: rect.left,
      top: rect.top,
      right: rect.right,
      bottom: rect.bottom,
      text,
      type,
      turn,
      unmappedIn,
    });
  }
}
