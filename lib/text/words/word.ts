/** What a word can be in a term. */
export type WordKind =
  | "noun"
  /** Part of a person's name. */
  | "name"
  /** Written in Latin letters, such as `C++` or `learning`. */
  | "latin"
  /** One of the user's own words. */
  | "own"
  | "number"
  | "prefix"
  | "suffix"
  /** する, できる or な: it turns the noun before it into a verb or an adjective. */
  | "inflection"
  | "space"
  | "other";

/** One word. Equal words are usually one object, so a long text costs little more than its references. */
export interface Word {
  readonly text: string;
  readonly kind: WordKind;
}

/** Verb forms that the dictionary lacks as nouns, but which stand in technical terms: 畳み込み積分. */
const VERBAL_NOUN = /^\p{sc=Han}.*(?:込み|合わ?せ|付[けき]|返し)$/u;

/** The kind of a word, from its entry in the IPA dictionary. */
export function kindOf(text: string, features: string): WordKind {
  const [, part, detail, subDetail, , , , base] = features.split(",");
  if (!/[\p{L}\p{N}]/u.test(text)) return text.trim() ? "other" : "space";
  if (/^\d/.test(text) || detail === "数") return "number";
  if (part === "接頭詞") return "prefix";
  if (text === "な" || (part === "動詞" && /^(?:する|できる|出来る)$/.test(base!))) return "inflection";
  if (part === "動詞") return VERBAL_NOUN.test(text) ? "noun" : "other";
  if (part !== "名詞" || /^(?:非自立|代名詞|特殊|接続詞的|動詞非自立的|ナイ形容詞語幹)$/.test(detail!)) return "other";
  if (detail === "接尾") return "suffix";
  return subDetail === "人名" ? "name" : "noun";
}
