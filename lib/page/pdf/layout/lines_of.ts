import { areLevel, boundsOf, overlapAcross, runsOf } from "../rect.ts";
import { type Line, ONE_CHARACTER, type Span, WIDE } from "./content.ts";

/** In ems. */
const GAP = {
  /** Between Latin words. */
  word: 0.14,
  /** A space beside Japanese text, which is often spread a little, or set off from Latin by a quarter. */
  wideWord: 0.3,
  ideographic: 0.8,
  /** Between columns. */
  column: 1.3,
  /** Between columns, where the text on the right was not painted next or starts at a tab stop. */
  narrowColumn: 0.1,
  /** Places and gaps that differ by less are the same. */
  uneven: 0.04,
  /** After a list's mark or number, and within typed spaces. */
  indent: 2.9,
  /** Between the characters of a heading that is spread over its cell. */
  spread: 12,
} as const;
/** How many lines up and down a tab stop is looked for. */
const TAB_STOP_REACH = 4;

const LIST_MARK = /^(?:[•・●○◦■□◆◇▪※*＊–-]|[(（]?[\d０-９a-z]{1,2}[.．)）]|[①-⑳])$/;

const JAPANESE_LETTERS = /^[ぁ-ー一-鿿]{2}$/;

const sizeOf = (a: Span, b: Span) => Math.max(a.type.size, b.type.size);
const gapOf = (before: Span, span: Span) => (span.left - before.right) / sizeOf(before, span);
const isSingle = (span: Span | undefined) => !!span && ONE_CHARACTER.test(span.text);
const isSpread = (before: Span, span: Span) =>
  isSingle(before) && isSingle(span) && before.type === span.type && span.order === before.order + 1;

/** The spans on each baseline, from the left. */
function baselinesOf(spans: readonly Span[]): Span[][] {
  const sorted = spans.toSorted((a, b) => a.bottom + a.top - b.bottom - b.top);
  return runsOf(
    sorted,
    (last, next, [first]) => !next.isTurned && !last.isTurned && areLevel(first!, next) && areLevel(last, next),
  )
    .map((row) => row.sort((a, b) => a.left - b.left));
}

/** Whether a gap is one of several equal ones between single letters. */
function isLetterSpacing(row: readonly Span[], index: number): boolean {
  const [earlier, before, span, later] = [row[index - 2], row[index - 1]!, row[index]!, row[index + 1]];
  const isEven = (a: Span | undefined, b: Span | undefined) =>
    !!a && !!b && Math.abs(gapOf(a, b) - gapOf(before, span)) < GAP.uneven;
  return before.text.length === 1 && isEven(earlier, before) || span.text.length === 1 && isEven(span, later);
}

function spaceBefore(row: readonly Span[], index: number): string {
  const [before, span] = [row[index - 1]!, row[index]!];
  const gap = gapOf(before, span);
  if (span.spaceBefore && gap > 0.05) {
    return span.spaceBefore.length > 2 ? span.spaceBefore.slice(0, 2) : span.spaceBefore;
  }
  const areLetters = before.text.length === 1 && span.text.length === 1 && gap < GAP.ideographic;
  if (isSpread(before, span) || areLetters && isLetterSpacing(row, index)) return "";
  const isWide = WIDE.test(before.text.at(-1)!) || WIDE.test(span.text[0]!);
  const partsWords = before.text.length > 1 && span.text.length > 1 &&
    JAPANESE_LETTERS.test(before.text.at(-1)! + span.text[0]);
  if (gap < (partsWords ? GAP.narrowColumn : isWide ? GAP.wideWord : GAP.word)) return "";
  return isWide && gap >= GAP.ideographic ? "\u3000" : " ";
}

export function lineOf(spans: readonly Span[], page: number, join = spaceBefore): Line {
  const texts = spans.map((span, i) => (i ? join(spans, i) : "") + span.text);
  const { left, top, right, bottom } = boundsOf(spans);
  const size = spans.reduce((most, span) => Math.max(most, span.type.size), 0);
  const { order } = spans[0]!;
  return {
    kind: "line",
    left,
    top,
    right,
    bottom,
    spans,
    texts,
    text: texts.join(""),
    size,
    order,
    page,
    limit: right,
  };
}

/** Whether a cell is written downwards, in turned text or a character to a line. */
function isVertical(spans: readonly Span[]): boolean {
  const [first, second] = spans;
  if (!first || !second || spans.length > 40) return false;
  if (spans.some((span) => span.isTurned)) return spans.every((span) => span.isTurned || span.text.length <= 2);
  return isSingle(first) && spans.every((span) => span.text.length === 1) && overlapAcross(first, second) > 0 &&
    second.top > first.top;
}

/** Whether a gap is wider than the line's own spacing explains. */
function isBreak(row: readonly Span[], index: number): boolean {
  const [before, span] = [row[index - 1]!, row[index]!];
  const isWide = WIDE.test(before.text.at(-1)!) && WIDE.test(span.text[0]!);
  return gapOf(before, span) > (isWide && !span.spaceBefore ? GAP.narrowColumn : GAP.wideWord * 1.5) &&
    !isLetterSpacing(row, index);
}

/** Whether a gap is only a space between Latin words, however far a justified line has stretched it. */
function isWordSpace(row: readonly Span[], index: number): boolean {
  const words = row.slice(Math.max(0, index - 3), index + 1);
  if (words.length < 4 || words.some(({ text }) => WIDE.test(text) || text.includes(" "))) return false;
  const gaps = words.slice(1).map((word, i) => gapOf(words[i]!, word));
  return gaps[2]! < Math.min(Math.max(gaps[0]!, gaps[1]!) * 2.5, GAP.indent) &&
    Math.max(gaps[0]!, gaps[1]!) < GAP.ideographic;
}

/** Where columns may start on a baseline: surely after a wide gap or an indent, and perhaps after a narrow one. */
function tabStopsOf(row: readonly Span[]): { left: number; weight: number }[] {
  return row.flatMap((span, i) => {
    const weight = !i || gapOf(row[i - 1]!, span) >= GAP.column ? 1 : isBreak(row, i) ? 0.5 : 0;
    return weight ? [{ left: span.left, weight }] : [];
  });
}

/** The lines that the spans of one cell or page make. A line ends where a gap suggests another column. */
export function linesOf(spans: readonly Span[], page: number): Line[] {
  if (isVertical(spans)) return [lineOf(spans, page, () => "")];
  const rows = baselinesOf(spans);
  const stops = rows.map(tabStopsOf);
  return rows.flatMap((row, index) => {
    const near = stops.slice(Math.max(0, index - TAB_STOP_REACH), index + TAB_STOP_REACH + 1).flat();
    const isAtStop = ({ left, type }: Span) =>
      near.reduce((sum, stop) => sum + (Math.abs(stop.left - left) < type.size * GAP.uneven ? stop.weight : 0), 0) > 1;
    const readsOn = (last: number, next: number, run: number[]) => {
      const [before, span] = [row[last]!, row[next]!];
      const gap = gapOf(before, span);
      if (gap < -1) return false;
      if (isSpread(before, span) && run.every((i) => isSingle(row[i]))) return gap < GAP.spread;
      if (run.length === 1 && LIST_MARK.test(before.text)) return gap < GAP.indent;
      if (gap <= GAP.narrowColumn) return true;
      if (Math.abs(span.order - before.order) > 1) return gap < GAP.ideographic && !!span.spaceBefore;
      if (isWordSpace(row, next)) return true;
      const typed = Math.min(span.spaceBefore.length * 1.1, GAP.indent);
      return gap < Math.max(GAP.column, typed) && !(isBreak(row, next) && isAtStop(span));
    };
    return runsOf(row.keys(), readsOn).map((run) => lineOf(run.map((i) => row[i]!), page));
  });
}
