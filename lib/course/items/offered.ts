import type { Item } from "../item.ts";
import { academicYear as academicYearItem } from "./academic_year.ts";

const NOT_OFFERED =
  /開講せず|開講しない|開講しません|開講なし|不開講|非開講|未開講|(?:年度は?|^|[(（【])休講|not offered/i;

const YEAR = /(?:[\d０-９]{4}|(?:令和|平成)\s?(?:[\d０-９]{1,2}|元)|[今本来次昨前翌]|[奇偶]数)年/g;

export const offered: Item<"offered"> = {
  key: "offered",
  names: { ja: "開講", en: "Offered" },
  kind: "closed",
  type: { of: "boolean" },
  headings: `開講状況, 開講の有無, 開講有無`,
  read: (text) => NOT_OFFERED.test(text) || /^[無×]/.test(text) ? { offered: false } : undefined,
  find: (text) => NOT_OFFERED.test(text) ? { offered: false } : undefined,
  derive({ notes = "", title = "", academicYear }) {
    // A condition (少ない場合は開講しない) or another year (2028年度は開講せず) says nothing of this year.
    const holds = (sentence: string) => {
      const at = sentence.search(NOT_OFFERED);
      if (at < 0 || /場合|ことが|可能性|入学/.test(sentence)) return false;
      // The year that is named last before the statement is the one that it speaks of.
      const years = sentence.slice(0, at + 2).match(YEAR) ?? sentence.match(YEAR);
      if (!years) return !/隔年/.test(sentence);
      const year = years.at(-1)!;
      if (/^[今本]/.test(year)) return true;
      if (/^[奇偶]/.test(year)) return !!academicYear && academicYear % 2 === Number(year.startsWith("奇"));
      const named = academicYearItem.read!(year, "")?.academicYear;
      return !!named && (!academicYear || named === academicYear);
    };
    return NOT_OFFERED.test(notes + title) && `${title}\n${notes}`.split(/[\n。]/).some(holds) ? false : undefined;
  },
};
