import { type Shape, WHITE } from "../ink/ink.ts";
import { heightOf, middleOf, widthOf } from "../rect.ts";
import type { Line, Span } from "./content.ts";
import type { Rule } from "./rules_of.ts";

/** In ems. */
const REACH = 1.6;
const LARGEST_ICON = 2.6;
const LARGEST_BULLET = 0.55;
const UNDERLINE_DROP = 0.75;

/** Whether a rule is just as long as the text that it runs under or through, and so no border. */
export function underlinesText({ at, from, to }: Rule, spans: readonly Span[]): boolean {
  const touched = spans.filter((span) => at > span.top && at < span.bottom + span.type.size / 8);
  return touched.some(({ left }) => Math.abs(left - from) < 1) && touched.some(({ right }) => Math.abs(right - to) < 1);
}

/** Notes the icons, bars, bullets and underlines that are drawn beside lines, since they often mark the headings. */
export function markOrnaments(
  lines: readonly Line[],
  { marks, rules }: { marks: readonly Shape[]; rules: readonly Rule[] },
): void {
  for (const line of lines) {
    const { size, spans, left, right, bottom } = line;
    const mark = marks.findLast((mark) =>
      mark.right <= left + 1 && mark.right > left - size * REACH &&
      Math.abs(middleOf(mark) - middleOf(line)) < size / 2 && mark.colour !== WHITE &&
      Math.max(widthOf(mark), heightOf(mark)) < size * LARGEST_ICON
    );
    const isBullet = !!mark && heightOf(mark) < size * LARGEST_BULLET;
    spans[0]!.hasBullet ||= isBullet;
    const isUnderlined = rules.some(({ at, from, to }) =>
      at > bottom - size / 4 && at < bottom + size * UNDERLINE_DROP && from < left + 1 && to > right - 1
    );
    const ornament = (mark && !isBullet ? "*" : "") + (isUnderlined && !spans[0]!.isLink ? "_" : "");
    for (const span of spans) span.ornament += ornament;
  }
}
