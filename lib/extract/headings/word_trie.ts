interface Node<Word> {
  readonly next: Map<number, Node<Word>>;
  word: Word | undefined;
}

const newNode = <Word>(): Node<Word> => ({ next: new Map(), word: undefined });
const isJapanese = (code: number) =>
  code >= 0x3041 && code <= 0x30fa || code === 0x30fc || code >= 0x4e00 && code <= 0x9fff;
const isLatin = (code: number) => (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
/** Past this many characters of marks and numbers, a line is not a decorated heading. */
const LONGEST_OPENING = 8;
const FIGURE_BETWEEN_LETTERS = /[ぁ-ー一-鿿\s,、]*\d[\d\s,・-]*[ぁ-ヺ一-鿿]/y;

/** A figure between letters, as in `単位, 2年次`, is never part of a listed heading, unless it is in an aside. */
function goesOnWithFigures(line: string, from: number): boolean {
  FIGURE_BETWEEN_LETTERS.lastIndex = from;
  return FIGURE_BETWEEN_LETTERS.test(line);
}

/** Listed words, for cutting a text into them. */
export class WordTrie<Word> {
  readonly #root = newNode<Word>();

  constructor(words: Iterable<readonly [string, Word]>) {
    for (const [text, word] of words) {
      let node = this.#root;
      for (let i = 0; i < text.length; i++) {
        const code = text.charCodeAt(i);
        node = node.next.get(code) ?? node.next.set(code, newNode()).get(code)!;
      }
      node.word = word;
    }
  }

  /** The fewest words that spell the text. */
  cut(text: string): Word[] | undefined {
    const best: (Word[] | undefined)[] = [[]];
    for (let start = 0; start < best.length; start++) {
      const before = best[start];
      let node = before && this.#root.next.get(text.charCodeAt(start));
      for (let end = start + 1; node; node = node.next.get(text.charCodeAt(end++))) {
        if (node.word && before!.length + 1 < (best[end]?.length ?? Infinity)) best[end] = [...before!, node.word];
      }
    }
    return best[text.length];
  }

  /**
   * Whether a line's first run of letters could be cut into words, or begin one. Most lines fail within two or three
   * characters, which spares them from being folded and taken apart.
   */
  mayOpen(line: string, { isWhole = false } = {}): boolean {
    let start = 0;
    for (let code; !isJapanese(code = line.charCodeAt(start)) && !isLatin(code);) {
      // Full-width and half-width letters are for folding to judge.
      if (code >= 0xff21 && code !== 0xff3b) return true;
      if (++start > LONGEST_OPENING || start >= line.length) return false;
    }
    const isInRun = isLatin(line.charCodeAt(start)) ? isLatin : isJapanese;
    let end = start;
    while (end - start < 12 && isInRun(line.charCodeAt(end))) end++;
    if (isInRun === isLatin) return line[end] === "." || this.#spells(line, start, end);
    return this.#spells(line, start, end) && !(isWhole && goesOnWithFigures(line, end));
  }

  #spells(line: string, start: number, end: number): boolean {
    let node: Node<Word> | undefined = this.#root;
    for (let at = start; at < end; at++) {
      const code = line.charCodeAt(at);
      node = node.next.get(code < 0x80 ? code | 0x20 : code);
      if (!node) return false;
      if (node.word && at + 1 < end && this.#spells(line, at + 1, end)) return true;
    }
    return true;
  }
}
