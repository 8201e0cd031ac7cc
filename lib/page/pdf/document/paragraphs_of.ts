import { type Line, ONE_CHARACTER, WIDE } from "../layout/content.ts";
import { runsOf, widthOf } from "../rect.ts";

/** In ems. */
const EMS = {
  /** A shorter line is a label or a name, which often fills its cell without wrapping. */
  longLine: 12,
  /** How far short of the room it was given a column's longest line may stop, and still show where lines wrap. */
  margin: 2.5,
  /** Between the lines of one paragraph. */
  widestLeading: 1.25,
} as const;

const STARTS_ENTRY =
  /^(?:[•・●○◦■□◆◇▪※★☆◎▼▶【①-⑳]|[-–*＊] |[(（[]?[\d０-９]{1,2}[)）\]]|[\d０-９]{1,2}[.．:：](?![\d０-９])|第\s*[\d０-９一二三四五六七八九十]+\s*[回週章講](?![のでにはをとか、])|(?:Week|Class|Lesson) \d|[^\s、。:：]{1,12}：|[A-Z][\w-]{1,14}: )/;
/** What must move to the next line as one: a Latin word, or a character with the punctuation that clings to it. */
const FIRST_WORD = /^[(（「『]?(?:[!-,.-~]+-?|.)[、。，．)）」』ーっゃゅょッャュョァィゥェォ・]*/u;

const widthInEms = (text: string) => [...text].reduce((sum, character) => sum + (WIDE.test(character) ? 1 : 0.55), 0);

/** Where the lines of a column wrap, if they show it. */
function edgeOf(lines: readonly Line[]): number {
  const longest = lines.reduce((a, b) => b.right > a.right ? b : a);
  const { right, size, limit } = longest;
  const full = lines.filter((line) => line.right > right - size && widthOf(line) > size * EMS.longLine);
  return full.length > 1 && full.some((line) => !/[。．.)）]$/.test(line.text)) || limit - right < size * EMS.margin
    ? right
    : limit;
}

function wraps(line: Line, next: Line, edge: number): boolean {
  const { size, text } = line;
  const [end, start] = [line.spans.at(-1)!, next.spans[0]!];
  const isLong = widthOf(line) > size * EMS.longLine;
  const isAlike = end.type.size === start.type.size && end.type.isBold === start.type.isBold &&
    end.type.colour === start.type.colour;
  if (
    Math.abs(next.size - size) > size * 0.1 || start.hasBullet ||
    !isAlike && (!isLong || next.spans.length === 1 && start.type.isBold)
  ) return false;
  if (next.page === line.page && next.top - line.bottom > size * EMS.widestLeading) return false;
  if (ONE_CHARACTER.test(text) && ONE_CHARACTER.test(next.text)) return true;
  if (STARTS_ENTRY.test(next.text) || /[。．]$/.test(text) || start.ornament.includes("*")) return false;
  const room = (edge - line.right) / size;
  const isLatin = !WIDE.test(next.text[0]!);
  if (room > widthInEms(next.text.match(FIRST_WORD)![0]) + (isLatin ? 0.6 : 0.1)) return false;
  if (isLong) return !(/[a-z]{2}[.?!]$/.test(text) && /^[A-Z]/.test(next.text) && room > 3);
  // Names listed in a narrow cell, or a name above its translation.
  const isName = (text: string) => /^\S{1,5}\s+\S{1,5}(?:$|\s*[(（])/.test(text) && WIDE.test(text);
  const isTranslation = WIDE.test(text) !== WIDE.test(next.text) &&
    /[A-Za-z]{3}/.test(WIDE.test(text) ? next.text : text);
  return !isTranslation && !(isName(text) && isName(next.text));
}

/** The lines of a cell or column, grouped into the paragraphs that they were wrapped from. */
export function paragraphsOf(lines: readonly Line[]): Line[][] {
  const columns = Map.groupBy(lines, (line) => line.limit);
  const edges = new Map([...columns].map(([limit, own]) => [limit, edgeOf(own)]));
  return runsOf(lines, (line, next) => wraps(line, next, edges.get(line.limit)!));
}

/** What stood at the place where a line wrapped. */
export function jointOf(line: Line, next: Line): string {
  const isUnspaced = WIDE.test(line.text.at(-1)!) || WIDE.test(next.text[0]!) || /\S[-/]$/.test(line.text);
  return isUnspaced ? "" : " ";
}
