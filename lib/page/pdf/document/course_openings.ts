import { commonest, tally } from "../../../base/mod.ts";
import { type Content, type Line, linesIn } from "../layout/content.ts";

/** A page in reading order. */
export interface ArrangedPage {
  readonly content: Content[];
  /** Its text stops well above the foot, so nothing ran over to the next page. */
  readonly endsEarly: boolean;
}

/** How many of a page's first short texts show what kind of page it is. */
const LABELS = 16;
const LONGEST_LABEL = 30;
const FEWEST_LABELS = 3;
/** In ems: how far a form's first label may move down, as under a longer title. */
const DRIFT = 4;

function labelsOn({ content }: ArrangedPage): Map<string, Line> {
  const labels = new Map<string, Line>();
  for (const line of linesIn(content).slice(0, LABELS * 2)) {
    const label = line.text.split(/[:：】\u3000]/)[0]!;
    const isLabel = label.length <= LONGEST_LABEL && /\p{L}{2}/u.test(label) && !/[\d０-９。]/.test(label);
    if (isLabel && labels.size < LABELS && !labels.has(label)) labels.set(label, line);
  }
  return labels;
}

/**
 * Which pages of a booklet start a course: those that begin with the labels that most pages begin with. None do in a
 * file of one course, or where courses run on from one another.
 */
export function courseOpenings(pages: readonly ArrangedPage[]): boolean[] {
  const none = pages.map(() => false);
  const labels = pages.map(labelsOn);
  const counts = new Map<string, number>();
  for (const own of labels) for (const label of own.keys()) tally(counts, label);
  const most = commonest(counts)[0]?.[1] ?? 0;
  // A form's later pages may be as alike as its first, which comes before them.
  const lead = [...counts].find(([, count]) => count >= Math.max(2, most * 0.8))?.[0];
  if (lead === undefined) return none;
  const withLead = labels.filter((own) => own.has(lead));
  const form = [...counts.keys()].filter((label) =>
    counts.get(label)! >= withLead.length * 0.7 &&
    withLead.filter((own) => own.has(label)).length >= withLead.length * 0.7
  );
  const usualTop = withLead.map((own) => own.get(lead)!.top).sort((a, b) => a - b)[withLead.length >> 1]!;
  const openings = labels.map((own, index) => {
    const line = own.get(lead);
    const shared = form.filter((label) => own.has(label)).length;
    if (!line || shared < Math.max(FEWEST_LABELS, form.length * 0.6)) return false;
    if (!index || pages[index - 1]!.endsEarly) return true;
    const repeatsLast = linesIn(pages[index]!.content).slice(0, LABELS).every((line, i, lines) =>
      i < lines.length && line.text === linesIn(pages[index - 1]!.content)[i]?.text
    );
    return !repeatsLast && Math.abs(line.top - usualTop) < line.size * DRIFT;
  });
  // Otherwise the labels are a table's column names, repeated above its later pages.
  const first = openings.indexOf(true);
  return first === 0 || pages[first - 1]?.endsEarly ? openings : none;
}
