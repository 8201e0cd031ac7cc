import { type Content, linesIn } from "../layout/content.ts";
import { bandsOf } from "../rect.ts";

const FEWEST_ENTRIES = 3;

/** Whether a page is a table of contents or an index: most of its lines end in a page number. */
export function isContents(content: readonly Content[], pageCount: number): boolean {
  const rows = bandsOf(linesIn(content));
  const entries = rows.filter(({ members }) => {
    const { text } = members.reduce((a, b) => b.right > a.right ? b : a);
    const number = text.slice(-8).normalize("NFKC").match(
      members.length > 1 ? /(?:^|[.・\s])(\d{1,4})$/ : /[.・\s](\d{1,4})$/,
    );
    return number && Number(number[1]) <= pageCount * 2;
  });
  return entries.length >= Math.max(FEWEST_ENTRIES, rows.length / 2);
}
