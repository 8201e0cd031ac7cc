import { extname } from "node:path";
import { cannot, writeAtomically } from "../../base/mod.ts";
import { say } from "../../figure/mod.ts";
import { formatLatex } from "../../table/latex.ts";
import { formatMarkdown } from "../../table/markdown.ts";
import type { PrintedTable } from "../../table/printed_table.ts";
import { BYTE_ORDER_MARK, formatCsv } from "../../table/mod.ts";
import { fillColumn, type FilledColumn } from "./column.ts";
import type { SettledTable } from "./table_html.ts";

type Format = (columns: FilledColumn[], texts: Pick<PrintedTable, "title" | "notes">) => string;

function gridOf<Cell>(columns: FilledColumn[], cell: (value: unknown, column: FilledColumn) => Cell): Cell[][] {
  return (columns[0]?.values ?? []).map((_, row) => columns.map((column) => cell(column.values[row], column)));
}

/** Data for another program: numbers stay exact, and there is no title or note. */
const separatedBy = (delimiter: string): Format => (columns) => {
  const rows = gridOf(columns, (value, { text }) => Number.isFinite(value) ? value as number : text(value));
  return BYTE_ORDER_MARK + formatCsv([columns.map(({ name }) => name), ...rows], { delimiter });
};

const printedBy = (format: (table: PrintedTable) => string): Format => (columns, texts) =>
  format({ ...texts, columns, rows: gridOf(columns, (value, { text }) => text(value)) });

const FORMATS: Record<string, Format> = {
  ".csv": separatedBy(","),
  ".tsv": separatedBy("\t"),
  ".md": printedBy(formatMarkdown),
  ".tex": printedBy(formatLatex),
};

/** Writes every row in the format that the extension names. */
export async function saveTable<Row>(rows: readonly Row[], path: string, options: SettledTable<Row>): Promise<void> {
  const format = FORMATS[extname(path).toLowerCase()];
  if (!format) throw cannot("write", path, `a table's file ends in one of ${Object.keys(FORMATS).join(", ")}`);
  const { lang, title = "", notes = [] } = options;
  const columns = options.columns.map((column) => fillColumn(column, rows, lang));
  await writeAtomically(
    path,
    format(columns, { title: say(title, lang), notes: notes.map((note) => say(note, lang)) }),
  );
}
