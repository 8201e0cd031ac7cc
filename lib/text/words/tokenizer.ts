import { memoize } from "../../base/mod.ts";
import { Lattice, type PathNode } from "./lattice.ts";
import { kindOf, type Word } from "./word.ts";

/** The dictionary has no Latin words, and would cut `C++`, `IPv6`, `3D` and `Node.js` apart. */
const LATIN_WORD = /(?:[23](?=D))?\p{sc=Latin}[\p{sc=Latin}\d]*(?:\+\+|#|\.js\b|['’][a-z]{1,2}\b)?/uy;
const LOANWORDS = /^[ァ-ヺー・]+$/;
/** kuromoji's guess at an unknown word's part of speech is no better than this. */
const UNKNOWN_FEATURES = ",名詞,一般";
/** The fewest letters in a part of a compound loanword. Shorter parts are found by chance: パス in コンパス. */
const SHORTEST_PART = 3;
/** A known part this long is cut off even if the rest is unknown. */
const SURE_PART = 5;
/** About fifteen times the sentences of the evaluation corpus. */
const SENTENCES_REMEMBERED = 4_000_000;

/** The sentences, lines and table cells of a text, as written. Joined, they give the text again. */
export function sentencesOf(text: string): string[] {
  return text.match(/[^。．！？\n\t]+[。．！？]*|[。．！？\n\t]+/g) ?? [];
}

/** Cuts Japanese and English text into words. */
export class Tokenizer {
  readonly #lattice: Lattice;
  readonly #known = new Map<number, Word>();
  readonly #latin = memoize((text): Word => ({ text, kind: "latin" }), 500_000);
  readonly #unknown = memoize((text): Word => ({ text, kind: kindOf(text, UNKNOWN_FEATURES) }), 500_000);
  /** Sentences that were cut so far. One that is met again adds nothing. */
  sentencesRead = 0;

  constructor(lattice: Lattice) {
    this.#lattice = lattice;
  }

  /** The words of a sentence, in Unicode form NFKC. Joined, they give the whole sentence in that form. */
  readonly wordsOf: (sentence: string) => readonly Word[] = memoize(
    (sentence) => this.#cut(sentence.normalize("NFKC")),
    SENTENCES_REMEMBERED,
  );

  #cut(sentence: string): Word[] {
    this.sentencesRead++;
    const words: Word[] = [];
    let start = 0;
    let at = 0;
    for (const node of this.#lattice.bestPath(sentence)) {
      while (at < node.end) {
        LATIN_WORD.lastIndex = at;
        const latin = LATIN_WORD.exec(sentence)?.[0];
        if (latin) words.push(this.#latin(latin));
        else if (at > start) words.push({ text: sentence.slice(at, node.end), kind: "other" });
        else words.push(...this.#wordsAt(node, sentence.slice(at, node.end)));
        at = latin ? at + latin.length : node.end;
      }
      start = node.end;
    }
    // A copy has no spare capacity, which matters for what is kept.
    return words.slice();
  }

  #wordsAt({ id, entries }: PathNode, text: string): Word[] {
    if (entries !== this.#lattice.known) {
      return LOANWORDS.test(text) ? this.#loanwords(text) : [this.#unknown(text)];
    }
    if (!this.#known.has(id)) this.#known.set(id, { text, kind: kindOf(text, entries.getFeatures(id)) });
    return [this.#known.get(id)!];
  }

  /** kuromoji takes a run of katakana that it does not know for one word, even across `・`. */
  readonly #loanwords = memoize(
    (text): Word[] =>
      text.split(/(・)/).filter(Boolean).flatMap((part) => this.#partsOf(part))
        .map((part) => ({ text: part, kind: /[ァ-ヺ]/.test(part) ? "noun" : "other" })),
    500_000,
  );

  #partsOf(word: string): string[] {
    if (this.#lattice.has(word)) return [word];
    for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++) {
      const [first, last] = [word.slice(0, cut), word.slice(cut)];
      if (/^[ーンッァィゥェォャュョ]/.test(last) || !this.#lattice.has(last)) continue;
      if (this.#lattice.has(first) || (last.length >= SURE_PART && cut > SHORTEST_PART)) {
        return [...this.#partsOf(first), last];
      }
    }
    return [word];
  }
}

let loading: Promise<Tokenizer> | undefined;

/** The tokenizer of this process. The first call loads kuromoji's dictionary. */
export function loadTokenizer(): Promise<Tokenizer> {
  return loading ??= import("./load_kuromoji.ts").then(async ({ loadKuromoji }) =>
    new Tokenizer(new Lattice(await loadKuromoji()))
  );
}
