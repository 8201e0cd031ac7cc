import { childOf, type XmlElement } from "../../table/xml.ts";
import { valueOf } from "./word_styles.ts";

/** Deleted and moved text, furigana, and the second copy of a drawing that is kept for old versions of Word. */
const UNSEEN = new Set(["del", "moveFrom", "rt", "Fallback", "pPr", "rPr", "tcPr"]);
const DEEPEST_WRAPPER = 8;

/** A form's field that still shows its prompt ("Click here to enter text") has no value. */
export function isShown(element: XmlElement): boolean {
  return !UNSEEN.has(element.name) && !(element.name === "sdt" && childOf(element, "sdtPr", "showingPlcHdr"));
}

export interface WordCell {
  /** Absent for the gap before a row that starts late. */
  element?: XmlElement;
  rowSpan: number;
  columnSpan: number;
}

/** Rows and cells may be wrapped in a form's fields. */
function partsOf(parent: XmlElement, name: string, depth = 0): XmlElement[] {
  return depth > DEEPEST_WRAPPER
    ? []
    : parent.children.flatMap((child) => child.name === name ? [child] : partsOf(child, name, depth + 1));
}

const countOf = (value: string | undefined) => Math.max(0, parseInt(value ?? "") || 0);

/** A table's rows. Word repeats a tall cell in each of its rows; here it stands once, with its span. */
export function rowsOf(table: XmlElement): WordCell[][] {
  let above = new Map<number, WordCell>();
  return partsOf(table, "tr").filter((row) => !childOf(row, "trPr", "del")).map((row) => {
    let column = countOf(valueOf(row, "trPr", "gridBefore"));
    const cells: WordCell[] = column ? [{ rowSpan: 1, columnSpan: column }] : [];
    const byColumn = new Map<number, WordCell>();
    for (const element of partsOf(row, "tc")) {
      const columnSpan = countOf(valueOf(element, "tcPr", "gridSpan")) || 1;
      const merge = childOf(element, "tcPr", "vMerge");
      const continued = merge && valueOf(merge) !== "restart" ? above.get(column) : undefined;
      if (continued) continued.rowSpan++;
      else cells.push({ element, rowSpan: 1, columnSpan });
      byColumn.set(column, continued ?? cells.at(-1)!);
      column += columnSpan;
    }
    above = byColumn;
    return cells;
  });
}
