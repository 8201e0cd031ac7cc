import { longItem } from "./long_item.ts";

export const notes = longItem({
  key: "notes",
  names: { ja: "備考", en: "Notes" },
  headings:
    `備考, 備考欄, 特記事項, 補足, 補足事項, 注記, 付記, 摘要, その他, note, remark, other, additional information, bikou`,
  hint: /備考|特記/,
});
