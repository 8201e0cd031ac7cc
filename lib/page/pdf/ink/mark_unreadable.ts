import { heightOf, widthOf } from "../rect.ts";
import type { Glyph } from "./ink.ts";

/** Stands for a glyph whose character the file does not tell. */
export const UNREADABLE = "\ufffd";

// deno-lint-ignore no-control-regex
const NO_CHARACTER = /^[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd]|^[\ud800-\udfff]$/;
/** Where the glyph numbers of kana and common kanji fall when they are taken for characters. */
const UNLIKELY_SCRIPT = /^[\u0250-\u036f\u0500-\u1dff\u3400-\u4dff]/;
/** A font is not believed if more than this share of its glyphs is nonsense. */
const MOST_NONSENSE = 0.08;
const FEWEST_NUMBERED = 8;

/** A subset font numbers its glyphs as they first appear, so its text begins `!"#$%&'(`. */
function isNumberedInOrder(glyphs: readonly Glyph[]): boolean {
  const codes = [...new Set(glyphs.map(({ text }) => text.charCodeAt(0)))].slice(0, FEWEST_NUMBERED);
  return codes.length === FEWEST_NUMBERED && codes[0]! <= 0x22 && codes.every((code, i) => code === codes[0]! + i);
}

function isNonsense(glyph: Glyph): boolean {
  const isSquare = Math.abs(widthOf(glyph) / heightOf(glyph) - 1) < 0.002;
  // Kanji are square, and no narrow Latin letter is.
  return NO_CHARACTER.test(glyph.text) || UNLIKELY_SCRIPT.test(glyph.text) ||
    isSquare && /^[!"'(),.:;I[\]fijlrt]/.test(glyph.text);
}

/**
 * Replaces the text of glyphs that have no Unicode mapping. PDF.js gives such a glyph's number as its character, which
 * is also right for many sound fonts, so each font is judged by what its text looks like.
 */
export function markUnreadable(glyphs: readonly Glyph[]): void {
  for (const [font, own] of Map.groupBy(glyphs, (glyph) => glyph.unmappedIn)) {
    const isGarbled = font && (own.filter(isNonsense).length > own.length * MOST_NONSENSE || isNumberedInOrder(own));
    for (const glyph of own) if (isGarbled || NO_CHARACTER.test(glyph.text)) glyph.text = UNREADABLE;
  }
}
