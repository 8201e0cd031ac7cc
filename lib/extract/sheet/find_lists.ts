import { columnLetters, type Sheet, sheetPrefix } from "../../table/sheet.ts";
import { bodyRows, type Stretch } from "./body_rows.ts";
import { statedByName } from "./context.ts";
import { filledRows } from "./filled_rows.ts";
import { firstWideRow, isGroupRow, isHeader, isSubheader, mayBeHeader } from "./header.ts";
import { isForm, upright } from "./is_form.ts";
import { columnsOf, filledCells, type List, type Readers, type Row } from "./list.ts";
import { nameColumns } from "./name_columns.ts";
import { EXTRA } from "./row_candidates.ts";
import { settleColumns } from "./settle_columns.ts";

/** Where no name says that a table lists courses, its values must show a title and this many other items. */
const FEWEST_OTHER_ITEMS = 2;

const isLine = (row: Row) => new Set(filledCells(row)).size === 1;

/** Cuts a sheet at each header. The lines just above a header are its titles, and so is everything above the first. */
function stretchesOf(rows: readonly Row[], { lexicon }: Readers): Stretch[] {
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
function unnamedStretch(rows: readonly Row[]): Stretch {
  const start = firstWideRow(rows);
  const end = start + (mayBeHeader(rows[start]!, rows.slice(start + 1, start + 100)) ? 1 : 0);
  const header = rows.slice(start, end);
  const isRepeat = (row: Row) => header[0]?.cells.every((cell, column) => cell === (row.cells[column] ?? ""));
  return { titles: rows.slice(0, start), header, body: rows.slice(end).filter((row) => !isRepeat(row)) };
}

function listsIn(sheet: Sheet, placeOf: List["placeOf"], readers: Readers): List[] {
  const rows = filledRows(sheet);
  if (!rows.length) return [];
  const named = stretchesOf(rows, readers);
  if (isForm(rows, named[0]?.header ?? [], readers)) return [];
  const stretches = named.length ? named : [unnamedStretch(rows)];
  const bodies = bodyRows(statedByName(sheet.name, placeOf(0, 0), readers), { placeOf, readers });
  const byHeader = Map.groupBy(
    stretches,
    ({ header }) => header.map((row) => row.cells.join().replace(/,+$/, "")).join(),
  );
  const listOf = new Map<Stretch, List & { rows: List["rows"][number][] }>();
  for (const alike of byHeader.values()) {
    const body = alike.flatMap((stretch) => stretch.body);
    const header = alike[0]!.header;
    const width = [...header, ...body].reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
    const columns = nameColumns({ rows: header, merges: sheet.merges, width }, readers.lexicon);
    settleColumns(columns, width > 2 ? body.filter((row) => !isLine(row)) : body, readers);
    const list = { sheetName: sheet.name, columns, rows: [], placeOf };
    for (const stretch of alike) listOf.set(stretch, list);
  }
  for (const stretch of stretches) {
    const list = listOf.get(stretch)!;
    for (const row of bodies(stretch, list)) list.rows.push(row);
  }
  return [...new Set(listOf.values())].filter((list) =>
    named.length ? columnsOf(list, "title", "code").length : showsCourses(list)
  );
}

function showsCourses(list: List): boolean {
  const items = new Set(list.columns.flatMap(({ item }) => item && item !== EXTRA ? [item] : []));
  const isNamed = columnsOf(list, "title", "code").some(({ item, wording }) =>
    wording.meaning.items.has(item!) && (item === "title" || wording.isDistinctive)
  );
  return isNamed || items.has("title") && items.size > FEWEST_OTHER_ITEMS;
}

/** The lists of courses in a sheet. A form has none, and neither has a table of something else. */
export function findLists(sheet: Sheet, readers: Readers): List[] {
  const prefix = sheetPrefix(sheet.name);
  const placeOf = (row: number, column: number) => `${prefix}${columnLetters(column)}${row + 1}`;
  const lists = listsIn(sheet, placeOf, readers);
  const rows = lists.length ? undefined : upright(filledRows(sheet), readers);
  return rows ? listsIn({ ...sheet, rows, merges: [] }, (row, column) => placeOf(column, row), readers) : lists;
}
