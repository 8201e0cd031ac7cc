import { startsMeeting } from "../../../course/mod.ts";
import type { Block, Box } from "../../../page/mod.ts";
import { marksOf } from "../../headings/heading_form.ts";
import { isProse, type Token } from "../token.ts";

/** How the tokens of one style, or of one table column, are used. */
export class Usage {
  all = 0;
  headings = 0;
  prose = 0;
  /** Headings whose value has the same style, which then sets nothing apart. */
  likeTheirValue = 0;

  get isForHeadings(): boolean {
    const { all, headings, prose, likeTheirValue } = this;
    return headings >= 2 && headings >= all / 3 && prose <= headings / 4 && likeTheirValue <= headings / 3;
  }
}

/** Numbers, dates and marks that label a row are never headings. */
export const isRowLabel = (text: string): boolean =>
  !/\p{L}{2}|[一-龠]$/u.test(text) || startsMeeting(text) || /^[\d０-９]+\s*[月日年%％]/.test(text);

/** 総合評価割合 | 70 | 30 is a row of a grading, not a heading and its value. */
export function labelsNumbers({ box: { cell } }: Block, blocks: readonly Block[]): boolean {
  const numbers = cell ? blocks.slice(cell.box.end, Math.min(cell.box.parent!.end, cell.box.end + 12)) : [];
  return numbers.length > 1 && numbers.every(({ text }) => /^\d{1,3}\s*[%％]?$/.test(text));
}

function usageIn<Key>(usages: Map<Key, Usage>, key: Key): Usage {
  let usage = usages.get(key);
  if (!usage) usages.set(key, usage = new Usage());
  return usage;
}

/** Counts each style's and each column's use on one page. */
export class Styles {
  readonly #looks = new Map<string, Usage>();
  readonly #columns = new Map<Box, Map<string, Usage>>();
  /** Distinctive headings that something other than their wording sets apart. */
  setApart = 0;

  constructor(tokens: readonly Token[]) {
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i]!;
      const { heading } = token;
      if (!token.look || (heading ? !heading.wording.isDistinctive : isRowLabel(token.text))) continue;
      const next = tokens[i + 1];
      const prose = !heading && isProse(token.text);
      const column = this.ofColumn(token);
      for (const usage of column ? [this.ofLook(token), column] : [this.ofLook(token)]) {
        usage.all++;
        if (heading) usage.headings++;
        if (prose) usage.prose++;
      }
      if (heading && next && !next.heading && next.look === token.look) this.ofLook(token).likeTheirValue++;
    }
    for (const usage of this.#looks.values()) if (usage.isForHeadings) this.setApart += usage.headings;
  }

  ofLook(token: Token): Usage {
    return usageIn(this.#looks, token.heading ? token.look : token.look + marksOf(token.text));
  }

  /** Only for the first line of a cell that has another cell beside it. */
  ofColumn({ block, at, look }: Token): Usage | undefined {
    const { cell } = block.box;
    if (!cell || cell.box.start !== at || cell.box.index + 1 === cell.box.parent!.children.length) return undefined;
    let columns = this.#columns.get(cell.table);
    if (!columns) this.#columns.set(cell.table, columns = new Map());
    return usageIn(columns, cell.column + look);
  }
}
