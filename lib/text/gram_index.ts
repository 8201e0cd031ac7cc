import { memoize } from "../base/mod.ts";
import { forEachGram, GRAM_SPACE, runsOf } from "./grams.ts";
import { isCourseSuffix, isFunctionWord, isGeneralWord } from "./words/general_words.ts";

/** How often each column occurs in a text. */
export interface GramCounts {
  readonly indices: Int32Array;
  readonly values: Float32Array;
}

/** A run of text with the columns of its grams. */
export interface Term {
  readonly text: string;
  readonly columns: readonly number[];
}

/** Sets a channel's grams apart from the same grams in another. */
const CHANNEL_STRIDE = 0x5bd1f;

/**
 * Gives each gram a column, and counts texts into sparse vectors. Texts must be folded. A title, say, can be counted in
 * a `channel` of its own, where the same gram has another column.
 */
export class GramIndex {
  /** The gram of each column. */
  readonly grams: number[] = [];
  /** One more than each gram's column. */
  readonly #places = new Int32Array(GRAM_SPACE);
  readonly #counts = new Float32Array(GRAM_SPACE);
  readonly #isFixed: boolean;

  /** With `grams`, these are the columns and any other gram is passed over. Without, it grows as it counts. */
  constructor(grams?: Iterable<number>) {
    for (const gram of grams ?? []) this.#places[gram] = this.grams.push(gram);
    this.#isFixed = grams !== undefined;
  }

  count(text: string, channel = 0): GramCounts {
    const counts = this.#counts;
    const seen: number[] = [];
    forEachGram(text, (gram) => {
      const column = this.#columnOf((gram + channel * CHANNEL_STRIDE) & (GRAM_SPACE - 1));
      if (column >= 0 && counts[column]!++ === 0) seen.push(column);
    });
    const values = new Float32Array(seen.length);
    for (let i = 0; i < seen.length; i++) {
      values[i] = counts[seen[i]!]!;
      counts[seen[i]!] = 0;
    }
    return { indices: new Int32Array(seen), values };
  }

  /** The terms of a text that has been counted, to explain a result by. */
  termsOf(text: string): Term[] {
    const terms: Term[] = [];
    for (const run of runsOf(text)) {
      const term = this.#termOf(run);
      if (term.columns.length) terms.push(term);
    }
    return terms;
  }

  readonly #termOf = memoize((text): Term => {
    const columns: number[] = [];
    forEachGram(text, (gram) => this.#places[gram] && columns.push(this.#places[gram] - 1));
    return { text, columns };
  }, 200_000);

  #columnOf(gram: number): number {
    if (!this.#places[gram] && !this.#isFixed) this.#places[gram] = this.grams.push(gram);
    return this.#places[gram]! - 1;
  }
}

/** A longer run is a phrase, and its many grams should not add up to more than a term's. */
const TERM_GRAMS = 7;
/** How many of the strongest terms are looked at for each one that is wanted. */
const CANDIDATES_EACH = 3;

/**
 * The terms whose columns weigh most, none within another and none the wording of every syllabus.
 * `reword` may shorten a term, or drop it by giving nothing.
 */
export function strongestTerms(
  terms: readonly Term[],
  weights: Float32Array,
  { count, reword = (text) => text }: { count: number; reword?: (text: string) => string | undefined },
): string[] {
  const strongest: { text: string; weight: number }[] = [];
  const kept = CANDIDATES_EACH * count;
  for (const { text, columns } of terms) {
    let sum = 0;
    for (const column of columns) sum += weights[column]!;
    const weight = sum * Math.min(1, TERM_GRAMS / columns.length);
    if (weight <= (strongest[kept - 1]?.weight ?? 0)) continue;
    let at = Math.min(strongest.length, kept - 1);
    for (; at > 0 && strongest[at - 1]!.weight < weight; at--) strongest[at] = strongest[at - 1]!;
    strongest[at] = { text, weight };
  }
  const chosen: string[] = [];
  for (const candidate of strongest) {
    const text = reword(candidate.text);
    if (!text || chosen.some((other) => other.includes(text) || text.includes(other)) || isWording(text)) continue;
    if (chosen.push(text) === count) break;
  }
  return chosen;
}

const isWordingAlone = (word: string) => isGeneralWord(word) || isFunctionWord(word) || isCourseSuffix(word);

/** 授業, and also 授業内容 and 基本的. */
const isWording = memoize((text) =>
  isWordingAlone(text) ||
  [1, 2, 3].some((at) => at < text.length && isWordingAlone(text.slice(0, at)) && isWordingAlone(text.slice(at)))
);
