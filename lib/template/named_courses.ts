import { saysNone } from "../course/mod.ts";

const QUOTED = /[「『“"]([^「」『』“”"\n]{2,40})[」』”"]/g;
/** What follows the titles in `AとBを履修していること`. */
const TAKEN = /(?:の単位)?を(?:すでに|既に|事前に)?(?:履修|修得|受講)|の(?:履修|修得|単位)/;
/** A sentence that bars a course, or only says that it is not needed. */
const NOT_REQUIRED =
  /(?:履修|受講)(?:は|でき|を認め)?(?:ない|ません|不可)|必要(?:は|と)?(?:し|あり)?(?:ない|ません)|問わない|\bnot\b|\bcannot\b/i;
const SEPARATOR = /[、,，;；/／]|および|及び|または|又は|(?<=[^ぁ-ん])と(?=[^ぁ-ん])/;
/** Shows that a phrase is knowledge, an audience or a clause rather than a title. */
const NOT_A_TITLE =
  /知識|能力|程度|理解|以上|[高中]校|学生|年次|科目|授業|単位|者|[ぁ-ん]{3}|[ぁ-ん]$|^[ぁ-ん]|[はがをに]|[:：]/;
const LONGEST_TITLE = 24;

function titlesIn(sentence: string): string[] {
  if (NOT_REQUIRED.test(sentence)) return [];
  const quoted = Array.from(sentence.matchAll(QUOTED), ([, title]) => title!.trim());
  if (quoted.length) return quoted.filter((title) => !/[、。]|(?:こと|い|る)$/.test(title));
  const [list = ""] = sentence.replace(/^[\s・●■]+/, "").split(TAKEN);
  const entries = list.split(SEPARATOR).map((entry) => entry.trim()).filter(Boolean);
  const isTitle = (entry: string) =>
    /[一-龠ァ-ヶ]{2}/.test(entry) && entry.length <= LONGEST_TITLE && !NOT_A_TITLE.test(entry) && !saysNone(entry);
  // One entry that is no title shows that the sentence is not a list of them.
  return entries.every(isTitle) ? entries : [];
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
  return [...new Set(text.split(/[。．\n]/).flatMap(titlesIn))];
}
