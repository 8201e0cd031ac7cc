import { type Item, TEXT_LIST } from "../item.ts";
import { CODE_PATTERN } from "./code.ts";

const CROSS_LISTING =
  /と(?:同一|合併|合同|同時開講)(?<=([^\n。]{4,200})と(?:同一|合併|合同|同時開講))|(?:同一科目|cross-?listed (?:with|as))[:：]?([^\n。]{4,200})/gi;
const LONGEST_NOTES = 4000;
const CODES = new RegExp(CODE_PATTERN, "g");

export const sameAs: Item<"sameAs"> = {
  key: "sameAs",
  names: { ja: "同一科目", en: "Cross-listed with" },
  kind: "derived",
  type: TEXT_LIST,
  derive({ notes = "", code }) {
    if (!/同一|合併|合同|同時|listed/.test(notes)) return undefined;
    const codes = [...notes.slice(0, LONGEST_NOTES).matchAll(CROSS_LISTING)].flatMap((match) =>
      (match[1] ?? match[2]!).match(CODES) ?? []
    );
    const others = [...new Set(codes)].filter((other) => other !== code);
    return others.length ? others : undefined;
  },
};
