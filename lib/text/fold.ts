/**
 * Text as it is compared: one width, lower case, one kind of dash and of wave dash.
 *
 * ```ts
 * import { strictEqual } from "node:assert";
 * strictEqual(fold("数学Ⅱ １〜２Ｑ"), "数学ii 1~2q");
 * ```
 */
export function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/[‐‑‒–—―−〜∼]/g, (dash) => "〜∼".includes(dash) ? "~" : "-");
}

/** {@link fold}, without white space. */
export function squeeze(text: string): string {
  return fold(text).replace(/\s+/g, "");
}

/** Whether there is any kana or kanji. */
export function hasJapanese(text: string): boolean {
  return /[ぁ-ヺ一-鿿々ｦ-ﾝ]/.test(text);
}

/** The entries of a list written with commas or line breaks between them. */
export function listOf(text: string): string[] {
  return text.split(/[,\n]/).map((entry) => entry.trim()).filter(Boolean);
}
