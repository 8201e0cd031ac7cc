import type { Language } from "../../base/mod.ts";
import type { Course } from "../../course/mod.ts";
import { descriptionOf } from "../../course/same_course.ts";
import { hasJapanese } from "../../text/mod.ts";
import { spellingKey } from "../../text/words/mod.ts";
import { countTerms, type DocumentTerms, sentencesByCourse, type TermOptions } from "../terms/mod.ts";

/** Terms, each with how far it tells what a course teaches. */
export interface SubjectTerms extends DocumentTerms {
  /**
   * From 0 to 1. It is 0 for a word of a course's running, and under 1 for a term that is in fewer different sentences
   * than courses, since it was then copied rather than taught.
   */
  readonly worth: readonly number[];
}

/** One character, a part's number (研究IIB), a unit of the university, or a word for how a class is run. */
const NO_SUBJECT = new RegExp(
  "^.$|(?<![A-Za-z])(?:I{2,3}|IV|I(?=[AB]$))[A-D]?$|(?:学[部科類群生]|専攻|研究[科室]|大学院生?|教員|(?<![ァ-ー])コース|番台|期限)$|" +
    "^(?:本文|配属|輪講|担当|受講|履修|授業)|^(?:相手|示唆|予想|アドバイス|追記|合格|選抜|文献|文章|実績|自信|単語|セクション|箇所|実働|付け)$",
);

const languageOf = (text: string): Language => hasJapanese(text) ? "ja" : "en";

/** The language that most of the courses are described in. */
function mainLanguage(courses: readonly Course[]): Language {
  const inJapanese = courses.filter((course) => hasJapanese(descriptionOf(course) || (course.title ?? "")));
  return inJapanese.length >= courses.length / 2 ? "ja" : "en";
}

/**
 * Counts nested terms in one language, or courses would be told apart by their language. A course that has nothing in
 * that language gets an empty row.
 */
export async function countSubjectTerms(courses: readonly Course[], given: TermOptions): Promise<SubjectTerms> {
  const { unit = "nested", textLanguage = mainLanguage(courses), words = [], keepBoilerplate } = given;
  const options = { ...given, unit, textLanguage, items: ["text"], keepBoilerplate: true };
  const sentences = sentencesByCourse(courses, { ...given, textLanguage })
    .map((own) => own.some((text) => languageOf(text) === textLanguage) ? own : []);
  const matrix = await countTerms(sentences.map((text) => ({ id: "", text })), options);
  if (keepBoilerplate) return { ...matrix, courses, worth: matrix.terms.map(() => 1) };

  const seen = new Set<string>();
  const firstUses = sentences.map((own) => ({ id: "", text: own.filter((text) => seen.size < seen.add(text).size) }));
  const original = await countTerms(firstUses, { ...options, minCourses: 1, onProgress: undefined });
  const uses = new Map(original.terms.map((term, column) => [spellingKey(term), original.counts[column]!]));
  const own = new Set(words.map(spellingKey));
  const worth = matrix.terms.map((term, column) => {
    if (own.has(spellingKey(term))) return 1;
    return NO_SUBJECT.test(term) ? 0 : Math.min(1, (uses.get(spellingKey(term)) ?? 1) / matrix.courseCounts[column]!);
  });
  return { ...matrix, courses, worth };
}
