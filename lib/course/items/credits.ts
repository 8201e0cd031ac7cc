import type { Item } from "../item.ts";
import { foldNumerals, withoutBrackets } from "../value_text.ts";

/** More than this is a number of hours, or a whole degree's credits. */
const MOST_CREDITS = 40;
const NUMBER = String.raw`(?<![\d.])(\d{1,2}(?:\.\d{1,2})?)(?![\d.])`;
const BEFORE_UNIT = new RegExp(
  String.raw`${NUMBER}\s*(?:[学履]修)?(?:単位(?!時間|以上|[のをにあ当数])|credits?\b|units?\b|ects\b)`,
);
const AFTER_UNIT = new RegExp(
  String.raw`(?:単位数?|credits?)\s*[:(]?\s*${NUMBER}(?!\s*(?:年|回生|時|限|q|[,~・-]\s*\d))`,
);
const BARE = new RegExp(String.raw`${NUMBER}(?!\s*(?:年|回|時間|限|コマ|%))`);

const creditsOf = (value: number) => value <= MOST_CREDITS ? { credits: value } : undefined;

function find(text: string) {
  const folded = foldNumerals(text).replace(/(?<=\d),(?=\d ?ects)/, ".");
  return creditsOf(Number((folded.match(BEFORE_UNIT) ?? folded.match(AFTER_UNIT))?.[1]));
}

export const credits: Item<"credits"> = {
  key: "credits",
  names: { ja: "単位数", en: "Credits" },
  kind: "closed",
  type: { of: "number" },
  headings:
    `単位, 単位数, 卒業単位, 認定単位, 修得単位, 取得単位, 履修単位, 学修単位, 配当単位, 総単位数, 単位の種別と単位数
    credit, number of credits, credit hour, credit point, unit, no of credits, ects, ects credit, tani, tanni, tanisu`,
  hint: /単位数|^単位.{0,2}$/,
  clue: /単位|credit|unit|ects/i,
  find,
  read(text, heading) {
    // Lecture, exercise and laboratory credits: 2-1-0, whose dashes a style sheet may supply.
    const parts = foldNumerals(text).match(
      heading.includes("単位") ? /^(\d)-?(\d)-?((?<=-|0)\d|0)$/ : /^(\d)-(\d)-(\d)$/,
    );
    if (parts) return creditsOf(Number(parts[1]) + Number(parts[2]) + Number(parts[3]));
    if (text.length > 60) return undefined;
    // A kanji numeral inside a word, as in 一郎, counts nothing.
    if (text.length > 1 && !/[\d０-９]/.test(text)) return find(text);
    return find(text) ?? creditsOf(Number(foldNumerals(withoutBrackets(text).trim() || text).match(BARE)?.[1]));
  },
};
