import { memoize, scramble } from "../base/mod.ts";
import { isFunctionWord, isGeneralWord } from "./words/general_words.ts";

/** A gram is a hash below this, so that nothing that is built on grams holds any text. */
export const GRAM_SPACE = 2 ** 20;

/** A Latin word is known by this many letters, which makes one gram of `algorithm` and `algorithmic`. */
const STEM = 7;
/** A longer run is no term. */
const LONGEST_TERM = 30;
const LONG_VOWEL = 0x30fc;

const isKanji = (code: number) => code >= 0x3400 && code <= 0x9fff || code === 0x3005;
export const isKatakana = (code: number): boolean => code >= 0x30a1 && code <= 0x30fa;
const isLatin = (code: number) => code >= 0x61 && code <= 0x7a || code >= 0xdf && code <= 0x24f;
const extend = (hash: number, code: number) => scramble(Math.imul(hash, 0x10001) + code) & (GRAM_SPACE - 1);

/**
 * Visits the grams of a folded text: each kanji and pair of kanji, each three katakana, and each Latin word that is not
 * a general one. Hiragana, which is mostly grammar, is passed over. It needs no dictionary, and so starts at once.
 */
export function forEachGram(text: string, visit: (gram: number) => void): void {
  for (let at = 0; at < text.length;) {
    const code = text.charCodeAt(at);
    if (isKanji(code)) {
      const single = extend(0, code);
      visit(single);
      if (++at < text.length && isKanji(text.charCodeAt(at))) visit(extend(single, text.charCodeAt(at)));
    } else if (isKatakana(code)) at = visitKatakana(text, at, visit);
    else if (isLatin(code)) at = visitLatin(text, at, visit);
    else at++;
  }
}

/** Long vowels are skipped, because writers disagree on them. A word of under three letters is one gram. */
function visitKatakana(text: string, at: number, visit: (gram: number) => void): number {
  let first = 0, second = 0, letters = 0;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === LONG_VOWEL) continue;
    if (!isKatakana(code)) break;
    if (++letters >= 3) visit(extend(extend(extend(0, first), second), code));
    first = second;
    second = code;
  }
  if (letters < 3) visit(extend(extend(0, first), second));
  return at;
}

function visitLatin(text: string, start: number, visit: (gram: number) => void): number {
  let end = start + 1;
  while (end < text.length && isLatin(text.charCodeAt(end))) end++;
  const gram = end - start > 1 && end - start <= LONGEST_TERM ? gramOfWord(text.slice(start, end)) : undefined;
  if (gram !== undefined) visit(gram);
  return end;
}

const gramOfWord = memoize((word) => {
  if (isFunctionWord(word) || isGeneralWord(word)) return undefined;
  const stem = word.replace(/(?<=..[^s])s$/, "").slice(0, STEM);
  return [...stem].reduce((hash, letter) => extend(hash, letter.charCodeAt(0)), 1);
}, 100_000);

/** The different runs of kanji and katakana, and Latin words, in a folded text: what a reader sees as its terms. */
export function runsOf(text: string): Set<string> {
  const runs = text.match(/[㐀-鿿々ァ-ヺ][㐀-鿿々ァ-ヺー]+|[a-zß-ɏ]{2,}/g) ?? [];
  return new Set(runs.filter(({ length }) => length <= LONGEST_TERM));
}
