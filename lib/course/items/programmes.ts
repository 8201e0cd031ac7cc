import { type Item, TEXT_LIST } from "../item.ts";

/** Filled by the department's reader. */
export const programmes: Item<"programmes"> = {
  key: "programmes",
  names: { ja: "対象課程", en: "Programmes" },
  kind: "derived",
  type: TEXT_LIST,
};
