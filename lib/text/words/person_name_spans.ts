import { placesAsWritten, type Span } from "./span.ts";
import type { Tokenizer } from "./tokenizer.ts";

/** Forms of kanji that are common in names but missing from the dictionary, each before its usual form. */
const NAME_FORMS = new Map(
  "髙高 﨑崎 嵜崎 𠮷吉 德徳 濵浜 邉辺 栁柳 瀨瀬 桒桑 眞真 惠恵 曻昇 靑青 黑黒 寬寛 淸清 橫横".split(" ")
    .map((pair) => [...pair] as [string, string]),
);

/**
 * The stretches of a short text that kuromoji takes for people's names. A family name and a given name, with or
 * without a space between them, are one stretch.
 *
 * ```ts
 * import { deepStrictEqual } from "node:assert";
 * import { loadTokenizer } from "./tokenizer.ts";
 * deepStrictEqual(personNameSpans("担当 髙橋 一郎", await loadTokenizer()), [{ start: 3, end: 8 }]);
 * ```
 */
export function personNameSpans(text: string, tokenizer: Tokenizer): Span[] {
  const places = placesAsWritten(text);
  let usual = "";
  const written: number[] = [];
  for (const { 0: letter, index } of text.normalize("NFKC").matchAll(/./gsu)) {
    usual += NAME_FORMS.get(letter) ?? letter;
    while (written.length < usual.length) written.push(places[index] ?? text.length);
  }
  const spans: Span[] = [];
  let at = 0;
  let namesInSpan = 0;
  for (const word of tokenizer.wordsOf(usual)) {
    const [start = text.length, end = text.length] = [written[at], written[at += word.text.length]];
    if (word.kind !== "name") continue;
    const last = spans.at(-1);
    const continues = last &&
      (last.end === start || (namesInSpan === 1 && /^[ \u3000]$/.test(text.slice(last.end, start))));
    if (continues) last.end = end;
    else spans.push({ start, end });
    namesInSpan = continues ? namesInSpan + 1 : 1;
  }
  return spans;
}
