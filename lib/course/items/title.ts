import { hasJapanese } from "../../text/mod.ts";
import type { Items } from "../course.ts";
import { type Item, TEXT } from "../item.ts";
import { saysNone } from "../value_text.ts";
import { CODE_PATTERN } from "./code.ts";

const LONGEST_TITLE = 160;
const LEADING_CODE = new RegExp(
  String
    .raw`^[(（[【]?(${CODE_PATTERN})[)）\]】]?(?:[\s:：|｜-]+(?=\S)|[(（][^()（）]*[)）]\s*(?=[ァ-ヶ一-龠])|(?<=[A-Z]{2}\d{3,4})(?=[ァ-ヶ一-龠]))`,
);
const TRAILING_CODE = new RegExp(String.raw`\s*[(（[【](${CODE_PATTERN})[)）\]】]$`);
const ONLY_CODES = new RegExp(String.raw`^(?:[A-Z\d]{2,6} )?${CODE_PATTERN}:?$`);
const LATIN = "[^ぁ-ヺ一-鿿々]";
/** After a bracket or a slash; else a phrase that starts with a word, not with a sequence mark such as II or A. */
const ENGLISH_TAIL = new RegExp(
  String
    .raw`^(.*?[ぁ-ヺ一-鿿々].*?)\s*(?:[(（[［【<＜]\s*([A-Za-z]${LATIN}*?)\s*[)）\]］】>＞]|[/／|｜]\s*([A-Za-z]${LATIN}*)|` +
    String.raw`(?<![A-Za-z(（'"/-])(?![IVX]+[A-Za-c]?\b)((?:[A-Z][A-Za-z]{2}|A [A-Z][a-z]+ (?=to|of|in))${LATIN}*))$`,
);
/** One word alone is a translation only if it looks like a subject's name, as Python or HTML does not. */
const ACADEMIC_WORD = /^[a-z]{3,}(?:s|y|ing|ion|ure|ce|bra|ish|ese|ar|ip|ment|gn|sm|an|ch|ory|law)$/i;

function isTranslation(text: string): boolean {
  // Class tags: (ABC/XY), (Reading+Writing).
  if (/[+＋]|^[A-Z\d]{2,5}[/／]|^[^([]*[)\]]/.test(text)) return false;
  const words = text.match(/[A-Za-z]{2,}/g)?.filter((word) => !/^[IVX]+[A-C]?$/.test(word)) ?? [];
  return words.length > 1 || words.length === 1 && ACADEMIC_WORD.test(words[0]!);
}

const unwrapped = (text: string) => text.replace(/^[(（[【「『]([^(（[【「『]*)[)）\]】」』]$/, "$1").trim();
/** 土 質 工 学 is spaced only for show. */
const unspaced = (text: string) => /^(?:\S[ \u3000]+){2,}\S$/.test(text) ? text.replace(/\s+/g, "") : text;

function splitLanguages(lines: string[]): Items {
  const japanese = lines.find(hasJapanese);
  if (japanese === undefined) {
    const [, title, translation] = lines[0]!.match(/^(.*\S)\s*【(.+)】$/) ?? [];
    return title ? { title, titleEn: translation! } : { title: lines[0]! };
  }
  if (!lines.some((line) => /[A-Za-z]{3}/.test(line))) return { title: japanese };
  const ownLine = lines.map(unwrapped).find((line) => !hasJapanese(line) && /[A-Za-z]{3}/.test(line));
  if (ownLine) return { title: japanese, titleEn: ownLine };
  const [, title, ...tails] = japanese.match(ENGLISH_TAIL) ?? [];
  const titleEn = tails.find(Boolean)?.trim();
  if (title && titleEn && isTranslation(titleEn)) return { title, titleEn };
  const [, english, translation] = japanese.match(/^([A-Za-z][A-Za-z ,&-]+?)\s*[(（/／]([^A-Za-z()（）]+)[)）]?$/) ??
    [];
  const isTranslated = english && isTranslation(english) && /[学論]/.test(translation!);
  return isTranslated ? { title: translation!.trim(), titleEn: english } : { title: japanese };
}

export const title: Item<"title"> = {
  key: "title",
  names: { ja: "科目名", en: "Title" },
  kind: "name",
  type: TEXT,
  headings:
    `科目名, 授業科目名, 授業科目, 授業名, 講義名, 教科名, 講義科目名, 講義科目, 開講科目名, 開講科目, 教科目名, 教科目, 科目名称, 授業名称
    講義名称, 授業科目名称, 科目の名称, 授業科目の名称, 講座名, 演習名, 和文科目名, 日本語科目名, 開講授業名, 時間割名, 時間割名称, 学科目名
    course title, course name, subject name, subject title, class name, class title, lecture title, lecture name
    name of course, name of subject, title of course, module title, module name, kamoku, kamokumei, kougimei`,
  weakHeadings:
    `科目, コース名, 講義題目, 授業題目, 題目, 名称, 教科, タイトル, 授業タイトル, 和文, title, name, subject, course`,
  hint: /^(?:授業|開講)?(?:科目|授業|講義)名/,
  read(text) {
    const lines = text.split(/[\n\t§]/, 4).map((line) => line.trim()).filter((line) => !saysNone(line));
    if (!lines.length || lines.some((line) => line.length > LONGEST_TITLE)) return undefined;
    const [withCode, code] = lines[0]!.match(LEADING_CODE) ?? lines[0]!.match(TRAILING_CODE) ?? [];
    if (withCode) lines[0] = lines[0]!.replace(withCode, "");
    const [withCredits, credits] = lines[0]!.match(/\s*[(（]\s*([\d０-９.]{1,3})\s*単位[)）]$/) ?? [];
    if (withCredits) lines[0] = lines[0]!.replace(withCredits, "");
    const reading = { ...splitLanguages(lines), ...credits && { credits: Number(credits.normalize("NFKC")) } };
    const title = unspaced(unwrapped(reading.title!.replace(/^[○◎●△▲□■◇◆☆★※*＊\s]+/, "")));
    if (!/\p{L}/u.test(title) || ONLY_CODES.test(title) || /[すいるた]。$/.test(title)) return undefined;
    return code ? { ...reading, title, code } : { ...reading, title };
  },
};
