import { cannot, type Language, tally } from "../../base/mod.ts";
import { type Course, itemNamed } from "../../course/mod.ts";
import { titleStem } from "../../course/course_title.ts";
import { hasJapanese } from "../../text/mod.ts";
import { sentencesOf, type Vocabulary } from "../../text/words/mod.ts";

/** Which text of the courses is read, and with what vocabulary. */
export interface TextOptions extends Vocabulary {
  /** @default ["title", "overview", "objectives", "plan", "keywords"] */
  items?: readonly string[];
  /** Also read the sentences that many different courses share, such as a faculty's policy. @default false */
  keepRepeated?: boolean;
  /** Read only the sentences in this language. A short Latin one, such as `Python`, is in both. @default both */
  textLanguage?: Language;
}

/** The items that say what a course teaches. */
export const CONTENT_ITEMS: readonly string[] = ["title", "overview", "objectives", "plan", "keywords"];

/** A sentence this long, under this many different titles, was pasted. Shorter ones are topics that courses share. */
const PASTED = { length: 25, titles: 5 };

/** The text of one item; a list has one entry a line. */
export function itemText(course: Course, item: string): string {
  const value = course[item];
  if (Array.isArray(value)) return value.filter((entry) => typeof entry === "string").join("\n");
  return typeof value === "string" ? value : "";
}

/** The items to read. A name that no record has is taken for a slip. */
export function itemsOf(courses: readonly Course[], { items = CONTENT_ITEMS }: TextOptions): readonly string[] {
  const unknown = [items].flat().find((item) => !itemNamed(item) && !courses.some((course) => item in course));
  if (unknown !== undefined) throw cannot("read the item", unknown, "no record has it");
  return [items].flat();
}

function isIn(sentence: string, language: Language | undefined): boolean {
  if (!language) return true;
  return hasJapanese(sentence) ? language === "ja" : language === "en" || !/[a-z]{2} +[a-z]/i.test(sentence);
}

/** The sentences of each course, without those that were pasted into many. */
export function sentencesByCourse(courses: readonly Course[], options: TextOptions = {}): string[][] {
  const items = itemsOf(courses, options);
  const all = courses.map((course) =>
    items.flatMap((item) => sentencesOf(itemText(course, item))).filter((text) => isIn(text, options.textLanguage))
  );
  if (options.keepRepeated) return all;
  const titles = new Map<string, number>();
  for (const namesakes of Map.groupBy(all, (_, i) => titleStem(courses[i]!.title ?? "") || i).values()) {
    for (const sentence of new Set(namesakes.flat().filter(({ length }) => length >= PASTED.length))) {
      tally(titles, sentence);
    }
  }
  return all.map((own) => own.filter((text) => text.length < PASTED.length || titles.get(text)! < PASTED.titles));
}
