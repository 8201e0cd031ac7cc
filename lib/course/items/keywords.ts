import { hasJapanese } from "../../text/mod.ts";
import { type Item, TEXT_LIST } from "../item.ts";
import { isPlaceholder } from "../value_text.ts";

function splitKeywords(text: string): string[] {
  // A middle dot or a space parts keywords only where nothing stronger does, and a space never in English.
  const separator = [/[、,，､;；\n\t]/, /[／/]/, /\u3000/, /・/].find((mark) => mark.test(text)) ??
    (hasJapanese(text) ? /(?<![a-z]) | (?![a-z])/i : /\n/);
  return text.split(separator).map((word) => word.replace(/^[\s・#＃●○■]+/, "").trimEnd().replace(/。$/, "")).filter(
    Boolean,
  );
}

export const keywords: Item<"keywords"> = {
  key: "keywords",
  names: { ja: "キーワード", en: "Keywords" },
  kind: "long",
  type: TEXT_LIST,
  headings: `キーワード, キイワード, 重要語句, 重要用語, 検索語, keyword, key word, key term`,
  hint: /キーワード|keyword/,
  read(text) {
    const keywords = isPlaceholder(text) ? [] : splitKeywords(text);
    return keywords.length ? { keywords } : undefined;
  },
};
