import type { Cell } from "../csv.ts";
import { protectCharacters } from "../xml_text.ts";

/** The characters that a cell of Excel holds. */
const CELL_LENGTH = 32_767;
const LONGEST_ESCAPE = "_x0000_".length;
const CONTINUED = /^([^]*) \(continued \d+\)$/;

/** Some readers count a cell's length before they restore its escaped characters, so a piece fits either way. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < text.length; start += pieces.at(-1)!.length) {
    let piece = text.slice(start, start + CELL_LENGTH);
    for (let excess; (excess = protectCharacters(piece).length - CELL_LENGTH) > 0;) {
      piece = piece.slice(0, -Math.ceil(excess / LONGEST_ESCAPE));
    }
    const splitsPair = text.codePointAt(start + piece.length - 1)! > 0xffff;
    pieces.push(splitsPair ? piece.slice(0, -1) : piece);
  }
  return pieces;
}

/** Moves what a cell cannot hold into further columns on its right: `plan`, `plan (continued 1)`. */
export function continueLongCells(rows: readonly (readonly Cell[])[]): readonly (readonly Cell[])[] {
  const [header = [], ...body] = rows;
  const mayOverflow = (cell: Cell): cell is string =>
    typeof cell === "string" && cell.length > CELL_LENGTH / LONGEST_ESCAPE;
  const spread = (cell: Cell): Cell[] => mayOverflow(cell) ? piecesOf(cell) : [cell];
  const counts = header.map((_, column) =>
    body.reduce((most, row) => mayOverflow(row[column]) ? Math.max(most, spread(row[column]).length) : most, 1)
  );
  if (counts.every((count) => count === 1)) return rows;
  const padded = (cells: Cell[], length: number) => Array.from({ length }, (_, index) => cells[index]);
  return [
    header.flatMap((name, column) => padded([], counts[column]!).map((_, n) => n ? `${name} (continued ${n})` : name)),
    ...body.map((row) => counts.flatMap((count, column) => padded(spread(row[column]), count))),
  ];
}

/** The column that a column of {@link continueLongCells} continues, or else the name itself. */
export function continuedColumn(name: string): string {
  return name.match(CONTINUED)?.[1] ?? name;
}
