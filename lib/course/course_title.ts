import { memoize } from "../base/mod.ts";
import { fold } from "../text/mod.ts";

const BRACKETED = /[([【〈《<][^()[\]【】〈〉《》<>]{0,40}[)\]】〉》>]/g;
const CLASS = String.raw`(?:[a-z]\d?|\d[a-z\d]?) ?(?:クラス|組|班)|(?:クラス|class|section|group) ?(?:[a-z]|\d\d?)\b`;
const CLASS_AT_END = new RegExp(`[ _-]?(?:${CLASS})$`);
/** In brackets, what says who takes a class or when, rather than what it teaches. */
const AUDIENCE = new RegExp(
  `${CLASS}|クラス.$|再履|学籍|[奇偶]数|入学|対象|年次|(?:学[科部類生]|専攻|[者生]用|向け).$|[月火水木金土]曜?\\d|昼間|夜間`,
);
const NUMERALS = "i ii iii iv v vi vii viii ix x".split(" ");
const ROMAN = /(?<![a-z])(?:i{1,3}|iv|vi{0,3}|ix|x)(?=[a-h]?(?![a-z]))/g;
const ORDINAL = /第([一二三四五六七八九])(?![十外])/g;

/** The ways in which titles tell the parts of a series apart. */
const PARTS = {
  number: /\d+|第[一二三四五六七八九十]+/g,
  letter: /(?<![a-z])[a-z]{1,2}(?![a-z ])|(?<![a-z])[a-z](?![a-z])|[α-δ]/g,
  stage:
    /[初中]級|準?上級|入門|基礎|応用|発展|[前後][期半編]|[春秋](?:学期)?|\([上中下]\)|spring|fall|autumn|advanced|basic/g,
  format: /実験法?|演習|実習|講義|\blab(?:oratory)?\b|exercises?/g,
};

/**
 * A title as it is compared: without the mark of a class, and with Ⅱ, II, 第二 and 2 as one.
 *
 * ```ts
 * import { strictEqual } from "node:assert";
 * strictEqual(titleKey("情報工学実験Ⅱ（Ａクラス）"), titleKey("情報工学実験 2"));
 * ```
 */
export const titleKey: (title: string) => string = memoize((title) =>
  fold(title).replace(BRACKETED, (bracketed) => AUDIENCE.test(bracketed) ? "" : bracketed).trim()
    .replace(CLASS_AT_END, "")
    .replace(ROMAN, (numeral) => `${NUMERALS.indexOf(numeral) + 1}`)
    .replace(ORDINAL, (_, digit) => `${"一二三四五六七八九".indexOf(digit) + 1}`)
    .replaceAll("線型", "線形").replaceAll("・", "").replace(/\s+/g, " ").replace(/(?<![a-z]) | (?![a-z])/g, "")
);

/** A title without its number or letter: what 線形代数Ⅰ and 線形代数Ⅱ share. */
export const titleStem: (title: string) => string = memoize((title) =>
  titleKey(title).replace(PARTS.letter, "").replace(PARTS.number, "").replace(/[^\p{L}]+/gu, "")
);

/** The ways in which two titles are marked as different parts of one series: Ⅰ and Ⅱ, or a lecture and its 演習. */
export function partsDiffering(first: string, second: string): (keyof typeof PARTS)[] {
  const sameStem = titleStem(first) === titleStem(second);
  return (Object.keys(PARTS) as (keyof typeof PARTS)[]).filter((way) => {
    const [a = "", b = ""] = [first, second].map((title) => titleKey(title).match(PARTS[way])?.join());
    if (a === b) return false;
    if (way === "format" || (a && b)) return true;
    // A title without a mark is the first part: the course may since have gained or lost its sequel.
    return way === "stage" || (sameStem && !/^[1a]$/.test(a + b));
  });
}
