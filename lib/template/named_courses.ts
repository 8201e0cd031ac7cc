import { saysNone } from "../course/mod.ts";

const QUOTED = /[「『“"]([^「」『』“”"\n]{2,40})[」』”"]/g;
/** What follows the titles in `AとBを履修していること`. */
const TAKEN = /(?:の単位)?を(?:すでに|既に|事前に)?(?:履修|修得|受講)|の(?:履修|修得|単位)/;
/** A sentence that bars a course, or only says that it is not needed. */
const NOT_REQUIRED =
  /(?:履修|受講)(?:は|でき|を認め)?(?:ない|ません|不可)|必要(?:は|と)?(?:し|あり)?(?:ない|ません)|問わない|\bnot\b|\bcannot\b/i;
const SEPARATOR = /[、,，;；/／]|および|及び|または|又は|(?<=[^ぁ-ん])[とや](?=[^ぁ-ん])/;
/** A sentence with none of these words quotes something other than a course. */
const OF_COURSES = /履修|修得|習得|受講|前提|単位|科目|合格|course|prerequisite|complet|taken/i;
/** Shows that a phrase is knowledge, an audience or a rule rather than a title. */
const NOT_A_TITLE =
  /知識|能力|程度|理解|以上|内容|方法$|初歩|対象|必修|領域$|事項|レベル|定員|必須|保険|[高中]学?校|高等学校|学[生類科部]|年[次生]|科目|授業|単位|者|可$|^第|^\d|[:：【!！?？、。]/;
/** Outside quotation marks, these kana show a clause. */
const CLAUSE = /[ぁ-ん]{3}|[ぁ-ん]$|^[ぁ-ん]|[はがをにでも]/;
const CODE_AT_END = /\s*[(（][A-Z\d][A-Z\d.-]{3,}[)）]$/;
const LONGEST_TITLE = 24;
const LONGEST_SENTENCE = 1000;

const isBalanced = (entry: string) => entry.split(/[(（]/).length === entry.split(/[)）]/).length;
const isTitle = (entry: string) =>
  isBalanced(entry) && /\p{L}{2}/u.test(entry) && !NOT_A_TITLE.test(entry) && !saysNone(entry);
const tidy = (entry: string) => entry.replace(/^\s*[(（]\d[)）]/, "").trim().replace(CODE_AT_END, "");

function titlesIn(sentence: string): string[] {
  if (NOT_REQUIRED.test(sentence)) return [];
  const quoted = Array.from(sentence.matchAll(QUOTED), ([, title]) => tidy(title!));
  if (quoted.length) {
    const rest = sentence.replace(QUOTED, "");
    const isAboutCourses = OF_COURSES.test(rest) || rest.split(SEPARATOR).every((part) => !/\p{L}{2}/u.test(part));
    return isAboutCourses ? quoted.filter((title) => isTitle(title) && !/(?:こと|[いたる])$/.test(title)) : [];
  }
  const [list = ""] = sentence.replace(/^[\s・●■]+/, "").split(TAKEN);
  const entries = list.split(SEPARATOR).map(tidy).filter(Boolean);
  const isListed = (entry: string) =>
    isTitle(entry) && /[一-龠ァ-ヶ]{2}/.test(entry) && entry.length <= LONGEST_TITLE && !CLAUSE.test(entry);
  // One entry that is no title shows that the sentence is not a list of them.
  return entries.every(isListed) ? entries : [];
}

/**
 * The course titles that a text on prerequisites names: in quotation marks, or in a plain Japanese list.
 *
 * ```ts
 * import { deepStrictEqual } from "node:assert";
 * deepStrictEqual(namedCourses("線形代数Ⅰと微分積分を履修していること。高校数学の知識。"), ["線形代数Ⅰ", "微分積分"]);
 * ```
 */
export function namedCourses(text: string): string[] {
  return [
    ...new Set(text.split(/[。．\n]/).filter((sentence) => sentence.length <= LONGEST_SENTENCE).flatMap(titlesIn)),
  ];
}
