import type { Lexicon } from "../headings/lexicon.ts";
import { firstWideRow, isGroupRow, isHeader, isSubheader, mayBeHeader } from "./header.ts";
import { isLine, type Row } from "./list.ts";

/** One header of a sheet, with the rows above and below it. */
export interface Stretch {
  titles: Row[];
  header: Row[];
  body: Row[];
}

const COMPARED_ROWS = 100;

/** Cuts a sheet at each header. The lines just above a header are its titles, and so is everything above the first. */
export function namedStretches(rows: readonly Row[], lexicon: Lexicon): Stretch[] {
  const stretches: Stretch[] = [];
  let before: Row[] = [];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!;
    if (!isHeader(row, lexicon)) {
      before.push(row);
      continue;
    }
    const header = [row];
    if (rows[at + 1] && isSubheader(rows[at + 1]!, { header: row, lexicon })) header.push(rows[++at]!);
    else if (before.length && isGroupRow(before.at(-1)!, { header: row, lexicon })) header.unshift(before.pop()!);
    const titles = before.splice(stretches.length ? before.findLastIndex((row) => !isLine(row)) + 1 : 0);
    stretches.push({ titles, header, body: before = [] });
  }
  return stretches;
}

/** The one table of a sheet whose column names are unknown or missing. */
export function unnamedStretch(rows: readonly Row[]): Stretch {
  const start = firstWideRow(rows);
  const end = start + (mayBeHeader(rows[start]!, rows.slice(start + 1, start + COMPARED_ROWS)) ? 1 : 0);
  const header = rows.slice(start, end);
  const isRepeat = (row: Row) => header[0]?.cells.every((cell, column) => cell === (row.cells[column] ?? ""));
  return { titles: rows.slice(0, start), header, body: rows.slice(end).filter((row) => !isRepeat(row)) };
}
