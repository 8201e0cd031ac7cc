// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { commonest, ShirabeError, tally } from "../base/mod.ts";
import { decodeText } from "../text/mod.ts";
import { guardText, unguardText } from "./guard_text.ts";

/** What one cell may hold when written. */
export type Cell = string | number | boolean | null | undefined;

/** Excel reads a CSV file as UTF-8 only when it starts with this. */
export const BYTE_ORDER_MARK = "\uFEFF";

const SEPARATORS = [",", "\t", ";", "|"];
const SAMPLED = { characters: 2 ** 18, rows: 60 } as const;

/** Rows as CSV lines. Text that a spreadsheet would not keep as text gets an apostrophe, which `parseCsv` removes. */
export function formatCsv(rows: readonly (readonly Cell[])[], { delimiter = "," } = {}): string {
  const guard = (cell: Cell) => typeof cell === "string" ? guardText(cell) : cell;
  return rows.length ? Papa.unparse(rows.map((row) => row.map(guard)), { delimiter }) + "\r\n" : "";
}

/** The separator that gives the most rows one width. Papa Parse's own guess is misled by a title above the header. */
function separatorOf(text: string): string {
  const sample = text.slice(0, SAMPLED.characters);
  const fit = (delimiter: string) => {
    const { data, errors } = Papa.parse<string[]>(sample, { delimiter, newline: "\n", preview: SAMPLED.rows });
    const widths = new Map<number, number>();
    for (const row of data) if (row.length > 1) tally(widths, row.length);
    const [width, rows] = commonest(widths)[0] ?? [0, 0];
    const strayQuotes = errors.filter(({ code }) => code === "InvalidQuotes").length;
    return rows / Math.max(1, data.filter((row) => row.join("").trim()).length + strayQuotes) * Math.log(width || 1);
  };
  return commonest(new Map(SEPARATORS.map((separator) => [separator, fit(separator)])))[0]![0];
}

function split(text: string, delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const [error] = errors;
  if (!error) return data;
  // A program that writes tabs often quotes nothing, so a cell may simply begin with a quotation mark.
  if (delimiter === "\t") {
    const lines = text.trimEnd().split("\n").map((line) => line.split("\t"));
    if (lines.every((line) => line.length === lines[0]!.length)) return lines;
  }
  const fault = error.code === "MissingQuotes" ? "is never closed" : "is never closed, or not doubled inside its cell";
  const isContained = ({ code, row = 0 }: Papa.ParseError) =>
    code === "InvalidQuotes" && data[row]?.length === data[row ? row - 1 : 1]?.length &&
    !data[row]!.some((cell) => cell.includes('"') && cell.includes("\n") && cell.includes(delimiter));
  if (errors.every(isContained)) return data;
  throw new ShirabeError(`a quotation mark in row ${(error.row ?? 0) + 1} ${fault}`);
}

/**
 * The rows of a CSV or TSV file in any of the supported encodings, with any usual separator, and with `\n` for every
 * line break. `keepEmptyLines` keeps each row at the index that a spreadsheet would give it.
 */
export function parseCsv(bytes: Uint8Array, { keepEmptyLines = false } = {}): string[][] {
  const whole = decodeText(bytes).replace(/\r\n?/g, "\n");
  const [declaration = "", declared] = whole.match(/^"?sep=(.)"?[,;\t]*\n/i) ?? [];
  const text = whole.slice(declaration.length);
  const rows = split(text, declared ?? separatorOf(text)).map((row) => row.map(unguardText));
  return keepEmptyLines ? rows : rows.filter((row) => row.length > 1 || row[0]);
}
