import type { Item } from "../item.ts";

const NOT_OFFERED =
  /開講せず|開講しない|開講しません|開講なし|不開講|非開講|未開講|(?:年度は?|^|[(（【])休講|not offered/i;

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
    const holds = (sentence: string) =>
      NOT_OFFERED.test(sentence) && !/場合|ことが|可能性|[奇偶]数|隔年|[来次昨前]年/.test(sentence) &&
      (!academicYear || !/\d{4}年度/.test(sentence) || sentence.includes(`${academicYear}`));
    return NOT_OFFERED.test(notes + title) && `${title}\n${notes}`.split(/[\n。]/).some(holds) ? false : undefined;
  },
};
