import { commonest, tally } from "../../../base/mod.ts";
import { type Content, type Line, linesIn } from "../layout/content.ts";

/** A page in reading order. */
export interface ArrangedPage {
  readonly content: Content[];
  /** Its text stops well above the foot, so nothing ran over to the next page. */
  readonly endsEarly: boolean;
}

/** How many of a page's first lines show what kind of page it is. */
const OPENING_LINES = 32;
const MOST_LABELS = 16;
const FEWEST_LABELS = 3;
const LONGEST_LABEL = 30;
/** Shares of pages, or of a form's labels. */
const NEARLY_ALL = 0.8;
const MOST = 0.6;
/** How many more lines than usual may stand above a form's first label, as under a longer title. */
const EXTRA_LINES = 2;

const labelOf = ({ text }: Line) => text.split(/[:：】\u3000]/)[0]!;
const isLabel = (text: string) => text.length <= LONGEST_LABEL && /\p{L}{2}/u.test(text) && !/[\d０-９。]/.test(text);

/** The labels that most pages open with, in their order. */
function formOf(pages: readonly Line[][]): string[] {
  const labels = pages.map((lines) =>
    [...new Set(lines.slice(0, OPENING_LINES).map(labelOf).filter(isLabel))].slice(0, MOST_LABELS)
  );
  const countsIn = (some: string[][]) => {
    const counts = new Map<string, number>();
    for (const label of some.flat()) tally(counts, label);
    return counts;
  };
  const counts = countsIn(labels);
  const most = commonest(counts)[0]?.[1] ?? 0;
  // A form's later pages may be as alike as its first, which comes before them.
  const [lead] = [...counts].find(([, count]) => count >= Math.max(2, most * NEARLY_ALL)) ?? [];
  const alike = labels.filter((own) => own.includes(lead!));
  return [...countsIn(alike)].filter(([, count]) => count >= alike.length * NEARLY_ALL).map(([label]) => label);
}

/**
 * Which pages of a booklet start a course: those that begin with the labels that most pages begin with. None do in a
 * file of one course, or where courses run on from one another.
 */
export function courseOpenings(pages: readonly ArrangedPage[]): boolean[] {
  const lines = pages.map(({ content }) => linesIn(content));
  const form = formOf(lines);
  const labels = lines.map((own) => own.map(labelOf));
  const hasForm = labels.map((own) =>
    form.filter((label) => own.includes(label)).length >= Math.max(FEWEST_LABELS, form.length * MOST)
  );
  const leads = labels.map((own) => own.findIndex((label) => form.includes(label)));
  const usualLead = leads.filter((_, index) => hasForm[index]).sort((a, b) => a - b).at(
    hasForm.filter(Boolean).length / 4,
  )!;
  const followsEnd = (index: number) => !index || pages[index - 1]!.endsEarly;
  const repeatsLast = (index: number) =>
    lines[index]!.slice(0, MOST_LABELS).every(({ text }, i) => text === lines[index - 1]![i]?.text);
  const openings = pages.map((_, index) =>
    hasForm[index]! && (followsEnd(index) || leads[index]! <= usualLead + EXTRA_LINES && !repeatsLast(index))
  );
  const runsOn = openings.filter(Boolean).length < hasForm.filter(Boolean).length * NEARLY_ALL;
  // A table's column names, repeated above its later pages, first stand under a full page.
  return !runsOn && openings.includes(true) && followsEnd(openings.indexOf(true)) ? openings : pages.map(() => false);
}
