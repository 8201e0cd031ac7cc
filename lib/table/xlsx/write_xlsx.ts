import writeExcelFile from "write-excel-file/node";
import { ShirabeError } from "../../base/mod.ts";
import type { Cell } from "../csv.ts";
import { escapeUnit, protectCharacters } from "../xml_text.ts";
import { continueLongCells } from "./long_cells.ts";
import { SHEET_ROWS } from "./read_xlsx.ts";

/** In characters of a digit's width. */
const WIDTH = { least: 8, most: 40, sampledRows: 50 } as const;

/** Kanji and kana are twice as wide as a digit. */
const widthOf = (cell: Cell) => String(cell ?? "").slice(0, WIDTH.most).replace(/[^ -~]/g, "..").length;

/** The library looks strings up in a plain object, which loses `constructor` unless one of its letters is escaped. */
const storedText = (text: string) => text in {} ? escapeUnit(text[0]!) + text.slice(1) : protectCharacters(text);

/** Text is marked as text, so that a code keeps its leading zero when someone edits the cell. */
function toCell(cell: Cell) {
  if (typeof cell === "string") return cell ? { value: storedText(cell), format: "@" } : null;
  return typeof cell === "number" && !Number.isFinite(cell) ? null : cell ?? null;
}

/** The library writes no default style, and openpyxl, and so pandas, warns of that on every read. */
const withDefaultStyle = (styles: string) =>
  styles.replace("<cellXfs", '<cellStyleXfs count="1"><xf/></cellStyleXfs>$&')
    .replace("</cellXfs>", '$&<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>');

/** A workbook of one sheet, whose first row is its header. Text stays text, and never becomes a formula. */
export async function writeXlsx(table: readonly (readonly Cell[])[], sheet: string): Promise<Uint8Array> {
  if (table.length > SHEET_ROWS) {
    throw new ShirabeError(
      `Cannot write ${
        table.length.toLocaleString("en")
      } rows to Excel: a sheet holds 1,048,576; write .parquet or .csv`,
    );
  }
  const rows = continueLongCells(table);
  const [header = []] = rows;
  const columns = header.map((_, column) => {
    const widest = Math.max(WIDTH.least, ...rows.slice(0, WIDTH.sampledRows).map((row) => widthOf(row[column])));
    return { width: Math.min(WIDTH.most, widest + 2) };
  });
  const data = [
    header.map((name) => ({ value: storedText(String(name)), fontWeight: "bold" as const })),
    ...rows.slice(1).map((row) => row.map(toCell)),
  ];
  const features = [{ files: { transform: { "xl/styles.xml": { transform: withDefaultStyle } } } }];
  return new Uint8Array(await writeExcelFile(data, { sheet, columns, stickyRowsCount: 1 }, { features }).toBuffer());
}
