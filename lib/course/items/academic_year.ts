import { fold } from "../../text/mod.ts";
import type { Item } from "../item.ts";

const ERA_BEFORE_FIRST_YEAR: Record<string, number> = { 令: 2018, r: 2018, 平: 1988, h: 1988, 昭: 1925 };
const YEAR = String.raw`(?:(?<![\d.-])((?:19|20)\d\d)(?!\d)|(令|平|昭|(?<![a-z])[rh])[和成]?\s*(元|\d\d?)(?!\d))`;
const NOT_OF_ENTRY = String.raw`(?!\s*(?:以[降前後]|入[学試]|まで|から|より|生|を|[-~]|カリ))`;
const SEASON = "(?:spring|summer|fall|autumn|winter)";

const ANY_YEAR = new RegExp(YEAR);
const ACADEMIC_YEAR = new RegExp(
  String
    .raw`${YEAR}\s*(?:\([^()]{2,9}\)\s*)?(?:年度${NOT_OF_ENTRY}|年?\s*(?=[前後]学?期|[春秋]|通年|シラバス|${SEASON}))`,
);
const YEAR_IN_ENGLISH = new RegExp(
  String.raw`(?:\bay|シラバス|syllabus|academic year|${SEASON}(?: semester| term| quarter)?|iap),?\s*${YEAR}`,
);

function yearOf(match: RegExpMatchArray | null) {
  if (!match) return undefined;
  const [, western, era, count] = match;
  return { academicYear: western ? Number(western) : ERA_BEFORE_FIRST_YEAR[era!]! + (Number(count) || 1) };
}

export const academicYear: Item<"academicYear"> = {
  key: "academicYear",
  names: { ja: "年度", en: "Academic year" },
  kind: "closed",
  type: { of: "integer" },
  headings: `年度, 開講年度, 対象年度, 実施年度, 開設年度, 履修年度, 授業年度, 講義年度, 配当年度, 西暦
    academic year, school year, year offered, lectures year, fiscal year, ay, as taught in, nendo`,
  weakHeadings: `開講年, year`,
  read(text) {
    const folded = fold(text);
    return yearOf(folded.match(ACADEMIC_YEAR) ?? folded.match(ANY_YEAR));
  },
  clue: /[\d０-９]{2}|[令平昭RHＲＨ]/,
  find(text) {
    const folded = fold(text);
    return yearOf(folded.match(ACADEMIC_YEAR) ?? folded.match(YEAR_IN_ENGLISH) ?? folded.match(/^(20[0-4]\d)$/));
  },
};
