import { type BodyRow, cellOf, columnsOf, type List, type Readers, type Row } from "./list.ts";
import { isSectionName, type Outline } from "./outline.ts";

const TOTAL = /^(?:[合小総]?\s*計|以\s*上|以下余白|(?:sub|grand )?totals?)\s*(?:$|[(（:：\d０-９])/i;
const REMARK = /^(?:[※*＊#]|[(（]?注[\d０-９)）:：.\s]|備考\s*[:：]|notes?\s*:|source\s*:|出典)|。$/i;

function kindOf(row: Row, list: Pick<List, "columns">, { reader }: Readers): "course" | "section" | "remark" {
  const named = columnsOf(list, "title", "code");
  const names = named.map((column) => cellOf(row, column)).filter(Boolean);
  if ((names.length ? names : row.cells).some((cell) => TOTAL.test(cell))) return "remark";
  const first = row.cells.findIndex((cell, column) => cell && !row.repeated.has(column));
  const text = row.cells[first] ?? "";
  if (list.columns.length === 1 || row.cells.some((cell) => cell && cell !== text)) return "course";
  const item = list.columns.find(({ index }) => index === first)?.item;
  // Further right, a lone cell continues the course above it.
  if (first > (named[0]?.index ?? 0) && item !== "title") return "course";
  if (item === "title" && !REMARK.test(text)) return isSectionName(text) ? "section" : "course";
  if (REMARK.test(text)) return "remark";
  return item === "code" && reader.factsIn(text).has("code") ? "course" : "section";
}

/** The rows under a header that describe courses: not its sections, totals or footnotes. */
export function bodyRows(
  rows: readonly Row[],
  list: Pick<List, "columns">,
  { outline, readers }: { outline: Outline; readers: Readers },
): BodyRow[] {
  return rows.flatMap((row) => {
    const kind = kindOf(row, list, readers);
    if (kind === "section") outline.addSection(row);
    return kind === "course" ? [{ ...row, context: outline.takeContext() }] : [];
  });
}
