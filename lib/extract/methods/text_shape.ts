import { startsMeeting } from "../../course/mod.ts";

const NUMBERED = /^[(（[]?[\d０-９]{1,2}(?:[-~～][\d０-９]{1,2})?(?:[.．)）\]:：、\t ]|$)|^[①-⑳]/;

/** How a text's lines start. */
export function shapeOf(text: string): { lines: number; meetings: number; numbered: number; sentences: number } {
  const lines = text.split("\n");
  return {
    lines: lines.length,
    meetings: lines.filter(startsMeeting).length,
    numbered: lines.filter((line) => NUMBERED.test(line)).length,
    sentences: lines.filter((line) => /[。．.]$/.test(line)).length,
  };
}
