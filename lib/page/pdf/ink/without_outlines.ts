import { Buffer } from "node:buffer";

const KEY = "/CharProcs";
/** The start of a dictionary of references, as a Type 3 font lists its glyphs. */
const GLYPH_LIST = /^\s*<<(?=\s*\/)/;
const LONGEST_LIST = 16_384;

/**
 * A copy of a PDF whose Type 3 fonts list no outlines. Chrome writes many Japanese fonts that way, and PDF.js would
 * spend most of its time and memory on drawings that nothing here looks at. Every byte keeps its offset.
 */
export function withoutOutlines(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(bytes);
  const file = Buffer.from(copy.buffer);
  for (let at = file.indexOf(KEY); at >= 0; at = file.indexOf(KEY, at)) {
    at += KEY.length;
    const opening = file.toString("latin1", at, at + 16).match(GLYPH_LIST);
    if (!opening) continue;
    at += opening[0].length;
    const length = file.subarray(at, at + LONGEST_LIST).indexOf(">>");
    at += length < 0 ? LONGEST_LIST : length;
    if (length > 0) file.fill(" ", at - length, at);
  }
  return copy;
}
