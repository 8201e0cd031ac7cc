/** A stretch of a text, from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}

/** For each place in the NFKC form of a text, and for its end, the place in the text as written. */
export function placesAsWritten(text: string): number[] {
  const places: number[] = [];
  // A base letter with its marks is the unit that NFKC changes: ｶﾞ gives ガ.
  for (const { 0: letter, index } of text.matchAll(/.[\p{M}ﾞﾟ]*/gsu)) {
    for (let i = letter.normalize("NFKC").length; i > 0; i--) places.push(index);
  }
  return [...places, text.length];
}
