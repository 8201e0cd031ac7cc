import { type DomNode, type DomText, isText, isUnseen } from "../dom/mod.ts";

/** From one offset in a {@link TextIndex} up to another. */
export type Span = readonly [start: number, end: number];

export const withoutSpace = (text: string): string => text.replace(/\s+/g, "");

/** All the text that a page shows, without white space, so that a value is found however it was wrapped or marked up. */
export class TextIndex {
  readonly text: string;
  readonly nodes: DomText[] = [];
  readonly #spans = new Map<DomNode, Span>();
  /** The offsets that follow white space or the edge of an element. */
  readonly #gaps = new Set<number>();

  constructor(root: DomNode) {
    let text = "";
    const visit = (node: DomNode) => {
      const start = text.length;
      if (isText(node)) {
        this.nodes.push(node);
        for (const word of node.data.split(/\s+/)) {
          this.#gaps.add(text.length);
          text += word;
        }
      } else if ("childNodes" in node && !isUnseen(node)) node.childNodes.forEach(visit);
      this.#spans.set(node, [start, text.length]);
    };
    visit(root);
    this.text = text;
  }

  /** Nothing for a node inside one that is not shown. */
  spanOf(node: DomNode): Span | undefined {
    return this.#spans.get(node);
  }

  /** Whether a span would cut a number or a Latin word in two, as `2` does in `2026`. */
  cutsWord(span: Span): boolean {
    return span.some((at) => !this.#gaps.has(at) && /^(?:\p{N}{2}|[a-z]{2})$/iu.test(this.text.slice(at - 1, at + 1)));
  }

  /** Every place where some text starts within a span. */
  *find(piece: string, [start, end]: Span): Generator<Span> {
    const part = this.text.slice(start, end + piece.length - 1);
    for (let at = part.indexOf(piece); at >= 0; at = part.indexOf(piece, at + 1)) {
      yield [start + at, start + at + piece.length];
    }
  }
}
