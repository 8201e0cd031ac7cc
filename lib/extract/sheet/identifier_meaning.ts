import type { Lexicon } from "../headings/lexicon.ts";
import { type Meaning, naming, OTHER, Strength } from "../headings/meaning.ts";
import { knownHeading } from "./header.ts";

const MOST_WORDS = 8;
/** Words that only say which language, form or copy of a value a column holds. */
const VARIANT = /^(?:ja|jp|jpn|japanese|raw|text|str|html|full|list|names?|num|count|\d+)$/;
const ENGLISH = /^(?:en|eng|english)$/;
/** After the name of a thing, these make the column a reference to it. */
const REFERENCE = /^(?:ids?|code|cd|no|number|key|flag|url|link|kana)$/;

function wordsOf(label: string): string[] {
  return label.normalize("NFKC").replace(/([a-z])([A-Z])/g, "$1 $2").replace(/(?<=\D)(?=\d+$)/, " ").toLowerCase()
    .split(/[\s_.-]+/).filter(Boolean);
}

/**
 * What a programmer's name for a column means, where the lexicon does not know it whole: `course_overview_ja`,
 * `basicInfo.担当教員`, `教室2`. Its head is the last of its words that are known.
 */
export function identifierMeaning(label: string, lexicon: Lexicon): Meaning | undefined {
  const all = /[_.]|[a-z][A-Z]|\D[\d０-９]$/.test(label) ? wordsOf(label) : [];
  if (all.length < 2 || all.length > MOST_WORDS) return undefined;
  const words = all.filter((word) => !ENGLISH.test(word));
  /** The longest known phrase that ends just before `end`. */
  const phraseBefore = (end: number) =>
    words.slice(0, end).map((_, start) => knownHeading(words.slice(start, end).join(" "), lexicon)?.meaning)
      .find((meaning) => meaning && meaning.role !== "part");
  let end = words.length;
  if (REFERENCE.test(words[end - 1] ?? "")) {
    const owner = phraseBefore(end - 1);
    if (owner && !owner.items.has("title")) return OTHER;
  }
  while (end > 1 && VARIANT.test(words[end - 1]!) && (phraseBefore(end - 1) || !phraseBefore(end))) end--;
  const meaning = phraseBefore(end);
  if (meaning?.role !== "item") return meaning;
  if (words.length < all.length && meaning.items.has("title")) return naming([["titleEn", Strength.Likely]]);
  return naming([...meaning.items].map(([key, strength]) => [key, Math.min(strength, Strength.Likely)]));
}
