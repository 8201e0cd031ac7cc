// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { ShirabeError } from "../base/mod.ts";
import { decodeText } from "../text/mod.ts";

/** What one cell may hold when written. */
export type Cell = string | number | boolean | null | undefined;

/** Excel reads a CSV file as UTF-8 only when it starts with this. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** Text that a spreadsheet would run as a formula, or change into a number or a date (`0123`, `1E10`, `3-4`). */
const NOT_KEPT_AS_TEXT = /^'*(?:[=+\-@\t\r＝＋－＠]|(?:0\d+|\d{12,}|\d+[eE]\d+|\d{1,4}[-/]\d{1,2})$)/;

/** Rows as CSV lines. Text that a spreadsheet would not keep as text gets an apostrophe, which `parseCsv` removes. */
export function formatCsv(rows: readonly (readonly Cell[])[], { delimiter = "," } = {}): string {
  const guard = (cell: Cell) => typeof cell === "string" && NOT_KEPT_AS_TEXT.test(cell) ? `'${cell}` : cell;
  return rows.length ? Papa.unparse(rows.map((row) => row.map(guard)), { delimiter }) + "\r\n" : "";
}

/** The rows of a CSV or TSV file in any of the supported encodings, with any usual separator. */
export function parseCsv(bytes: Uint8Array): string[][] {
  const { data, errors } = Papa.parse<string[]>(decodeText(bytes), {
    delimitersToGuess: [",", "\t", ";", "|"],
    skipEmptyLines: true,
    transform: (cell) => cell.startsWith("'") && NOT_KEPT_AS_TEXT.test(cell) ? cell.slice(1) : cell,
  });
  const unclosed = errors.find((error) => error.code === "MissingQuotes");
  if (unclosed) throw new ShirabeError(`a quotation mark in row ${(unclosed.row ?? 0) + 1} is never closed`);
  return data;
}
