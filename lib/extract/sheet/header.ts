import type { Merge } from "../../page/mod.ts";
import type { Lexicon, Wording } from "../headings/lexicon.ts";
import { mainItem, type Meaning, UNKNOWN } from "../headings/meaning.ts";
import { isProse } from "../pairing/token.ts";
import { filledCells, type Row, shareOf } from "./list.ts";

const LONGEST_NAME = 140;
/** How far down a header that no wording gives away is looked for. */
const SEARCHED_ROWS = 30;
const STATES_FACT = /[月火水木金土]曜?日?\s*[\d０-９]|[\d０-９]\s*単位/;

/** A cell as a heading, if its wording is known. */
export function knownHeading(cell: string, lexicon: Lexicon): Wording | undefined {
  if (!cell || cell.length > LONGEST_NAME || !lexicon.mayStartHeading(cell)) return undefined;
  const wording = lexicon.read(cell);
  return wording.isListed ? wording : undefined;
}

export function listedMeaning(cell: string, lexicon: Lexicon): Meaning {
  return knownHeading(cell, lexicon)?.meaning ?? UNKNOWN;
}

const isNumber = (cell: string) => /^[\d.]+$/.test(cell);
const mayBeName = (cell: string) => cell.length <= LONGEST_NAME && !isProse(cell);

/** Whether a row names columns by its wording: the course's title or code, and more. */
export function isHeader(row: Row, lexicon: Lexicon): boolean {
  const cells = filledCells(row);
  if (cells.length < 2 || shareOf(cells, (cell) => cell.length > LONGEST_NAME || isNumber(cell)) > 1 / 3) return false;
  const known = cells.flatMap((cell) => knownHeading(cell, lexicon) ?? []);
  return new Set(known).size >= 2 && known.some(({ meaning: { items } }) => items.has("title") || items.has("code"));
}

/** The first row that is about as wide as those below it: a header, unless the sheet has none. */
export function firstWideRow(rows: readonly Row[]): number {
  const widths = rows.slice(0, SEARCHED_ROWS).map((row) => new Set(filledCells(row)).size);
  return widths.findIndex((width) => width >= Math.max(...widths) * 0.7);
}

/** Whether a row could be names in a language that we do not know. Values repeat below it, or have digits. */
export function mayBeHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  const recurs = (cell: string, column: number) => cell && below.some(({ cells }) => cells[column] === cell);
  return cells.every((cell) => mayBeName(cell) && !STATES_FACT.test(cell)) &&
    shareOf(cells, (cell) => /^[\d０-９]|\d\d\d/.test(cell)) < 0.2 &&
    row.cells.filter(recurs).length <= cells.length / 8;
}

/** Whether the row under a header divides its wide cells, or translates it. */
export function isSubheader(row: Row, { header, lexicon }: { header: Row; lexicon: Lexicon }): boolean {
  const own = row.cells.flatMap((cell, column) => cell && !row.repeated.has(column) ? [{ cell, column }] : []);
  if (row.index !== header.index + 1 || own.length < 2 || !own.every(({ cell }) => mayBeName(cell))) return false;
  if (shareOf(own, ({ cell }) => knownHeading(cell, lexicon)) > 0.6) return true;
  const namesCourse = (column: number) => {
    const items = knownHeading(header.cells[column] ?? "", lexicon)?.meaning.items;
    return items?.has("title") || items?.has("code");
  };
  return own.some(({ column }) => !header.cells[column]) &&
    own.every(({ cell, column }) => !namesCourse(column) || knownHeading(cell, lexicon));
}

/** Whether the row over a header groups its columns, or names those that it leaves empty. A title row does neither. */
export function isGroupRow(row: Row, { header, lexicon }: { header: Row; lexicon: Lexicon }): boolean {
  const cells = filledCells(row);
  if (row.index !== header.index - 1 || !cells.every(mayBeName)) return false;
  const fillsGap = row.cells.some((cell, column) =>
    (!header.cells[column] || header.repeated.has(column)) && mainItem(listedMeaning(cell, lexicon))
  );
  return fillsGap || cells.every((cell) => knownHeading(cell, lexicon));
}

/** A header row's names, each repeated across the columns that it is merged over. */
export function spreadNames({ index, cells }: Row, merges: readonly Merge[], width: number): string[] {
  const names = Array.from({ length: width }, (_, column) => cells[column] ?? "");
  for (const { top, left, bottom, right } of merges) {
    if (top <= index && index <= bottom) names.fill(cells[left] ?? "", left, right + 1);
  }
  return names;
}
