import { type Glyph, typeOf } from "./ink.ts";

/** A copy lies within this many ems of its original. Two narrow letters side by side are twice as far apart. */
const OFFSET = 0.1;
/** Glyphs are filed by character and by squares of this many points. */
const SQUARE = 16;

const keyOf = (code: number, x: number, y: number) =>
  (code * 1021 + Math.floor(y / SQUARE)) * 127 + Math.floor(x / SQUARE) | 0;

/** Keeps one of each glyph that is printed several times over to look bold, and makes that one bold. */
export function dropOverprints(glyphs: readonly Glyph[]): Glyph[] {
  const filed = new Map<number, Glyph[]>();
  return glyphs.filter((glyph) => {
    const { text, left, top, type } = glyph;
    const code = text.charCodeAt(0);
    const reach = Math.min(type.size * OFFSET, SQUARE / 2);
    const original = filed.get(keyOf(code, left, top))?.find((other) =>
      other.text === text && Math.abs(other.left - left) <= reach && Math.abs(other.top - top) <= reach
    );
    if (original) {
      original.type = typeOf({ ...type, isBold: true });
      return false;
    }
    // It is filed under every square that a copy could start in.
    for (let x = Math.floor((left - reach) / SQUARE) * SQUARE; x <= left + reach; x += SQUARE) {
      for (let y = Math.floor((top - reach) / SQUARE) * SQUARE; y <= top + reach; y += SQUARE) {
        const key = keyOf(code, x, y);
        if (!filed.get(key)?.push(glyph)) filed.set(key, [glyph]);
      }
    }
    return true;
  });
}
