import { startsMeeting } from "../../course/mod.ts";

const NUMBERED = /^[(（[]?[\d０-９]{1,2}(?:[-~～][\d０-９]{1,2})?(?:[.．)）\]:：、\t ]|$)|^[①-⑳]/;

/** The end of a line that promises an ability: 説明できる, 書けるようになる. */
export const OUTCOME =
  /(?:でき|出来|[書描解弾導]け|[使扱行言]え|[読組]め|選べ|[示話表]せ|[作取語]れ|[めべえて]られ)(?:る|ます)(?:ようにな(?:る|ります)|こと)?[。．.]?(?:\s*【[^【】]{1,20}】)?$/m;

export const statesOutcome = (text: string): boolean => OUTCOME.test(text);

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
