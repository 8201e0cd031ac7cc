import { isPlaceholder, startsMeeting } from "../../course/mod.ts";
import { fold } from "../../text/mod.ts";
import { isProse } from "../pairing/token.ts";
import { cellText } from "./cell_text.ts";
import { cellOf, type Column, columnsOf, type Readers, type Row, shareOf } from "./list.ts";
import { EXTRA } from "./row_candidates.ts";
import { holdsDays, holdsPeriods, isLatin, itemShownBy, MOST, titleLikeness } from "./value_signs.ts";

const SAMPLED_VALUES = 120;
/** A named column is doubted when fewer of its values than this can be read as its item. */
const FEW = 0.2;

function sampleOf(column: Column, rows: readonly Row[]): string[] {
  const filled = rows.filter((row) => cellOf(row, column));
  const count = Math.min(filled.length, SAMPLED_VALUES);
  return Array.from({ length: count }, (_, i) => filled[Math.floor(i * filled.length / count)]!)
    .map((row) => cellText(cellOf(row, column), false)).filter((value) => !isPlaceholder(value));
}

export function numberIn(cell: string): number {
  return cell.length <= 12 ? Number(fold(cell).match(/\d+/)?.[0]) : NaN;
}

/** A column that counts every row, or that counts up from 1 again and again. */
function countingRole(column: Column, rows: readonly Row[]): Column["role"] {
  const cells = rows.map((row) => cellOf(row, column)).filter(Boolean);
  const isCount = (cell: string) => /^[\d０-９]{1,7}(?:\.0)?$/.test(cell) || cell.length <= 12 && startsMeeting(cell);
  if (cells.length < 2 || shareOf(cells.slice(0, SAMPLED_VALUES), isCount) < MOST) return undefined;
  const numbers = cells.map(numberIn);
  const steps = numbers.filter((number, i) => number === numbers[i - 1]! + 1).length / (numbers.length - 1);
  const { role } = column.wording.meaning;
  const isNamedCounter = role === "counter" || startsMeeting(cells[0]!) ||
    /回|週|week|session|meeting/i.test(column.label);
  if (isNamedCounter) {
    return numbers.includes(1) && numbers.includes(2) && !/[回コマ]数$/.test(column.label) || steps >= 0.5
      ? "counter"
      : undefined;
  }
  if (new Set(numbers).size === numbers.length) return steps >= 0.5 && numbers[0]! < 100 ? "serial" : undefined;
  return steps >= MOST && !column.item && numbers.some((number) => number > 8) ? "counter" : undefined;
}

function settle(column: Column, item: string): void {
  column.item = item;
  column.isSettled = true;
}

/**
 * Decides what each column holds, from its name and its values together. A page has one value to go by, but a column
 * has many, so one with a vague name (`name`, 区分) or an unknown one can be told by them.
 */
export function settleColumns(columns: readonly Column[], rows: readonly Row[], { reader }: Readers): void {
  const samples = columns.map((column) => sampleOf(column, rows));
  const valuesOf = ({ index }: Column) => samples[index]!;
  const readShare = (column: Column, key: string) =>
    shareOf(valuesOf(column), (value) => value.length <= 400 && reader.item(key)?.read?.(value, column.label));
  const isFree = (key: string) => !columnsOf({ columns }, key).some((column) => valuesOf(column).length);

  for (const column of columns) {
    column.role = column.item && column.item !== "code" ? undefined : countingRole(column, rows);
    if (column.role && !column.item) settle(column, EXTRA);
    else if (column.wording.meaning.role === "other") settle(column, EXTRA);
    else if (column.item && valuesOf(column).length >= 3) doubtName(column);
  }
  // Vague names come before unknown ones, and of several that may be the title, the likeliest comes first.
  const open = columns.filter((column) => !column.item && valuesOf(column).length).map((column) => (
    { column, rank: (column.wording.meaning.role === "item" ? 1 : 0) + titleLikeness(valuesOf(column)) }
  )).sort((a, b) => b.rank - a.rank);
  for (const { column } of open) settleByValues(column);
  markDaysAndPeriods();
  setCopiesAside(columns, { rows, valuesOf });

  /** `class schedule` over 月2 is no plan, and 学科 over 0312 no department. */
  function doubtName(column: Column): void {
    const isLong = reader.isLong(column.item!);
    if (isLong ? column.item !== "plan" && column.item !== "grading" : readShare(column, column.item!) >= FEW) return;
    const shown = itemShownBy(valuesOf(column), reader);
    if (shown && reader.item(shown)!.kind === "closed" && isFree(shown)) settle(column, shown);
    else if (column.item === "titleEn" && isFree("title")) settle(column, "title");
  }

  function settleByValues(column: Column): void {
    const values = valuesOf(column);
    const named = [...column.wording.meaning.items.keys()];
    const shown = itemShownBy(values, reader);
    const fits = (key: string) => !reader.isLong(key) && isFree(key) && readShare(column, key) >= 0.5;
    const isSecondSlot = shown === "slots" && (holdsDays(values) || named.includes("slots"));
    const key = shown && (isFree(shown) || isSecondSlot) && !(named.includes("title") && shown === "formats")
      ? shown
      : shown === "title" && isLatin(values) && isFree("titleEn")
      ? "titleEn"
      : named.find(fits);
    if (key) return settle(column, key);
    // What remains is left to the methods if it is prose or states several facts; otherwise no row may guess.
    const isText = (value: string) => value.includes("\n") || isProse(value) || reader.factsIn(value).size > 1;
    if (named.length) column.isSettled = false;
    else if (shareOf(values, isText) < 0.3) settle(column, EXTRA);
    if (
      named.length && !column.wording.isListed && reader.isLong(named[0]!) && column.wording.meaning.items.size === 1
    ) {
      settle(column, named[0]!);
    }
  }

  function markDaysAndPeriods(): void {
    for (const column of columns) {
      const values = valuesOf(column);
      const followsDay = columns[column.index - 1]?.role === "day";
      if (column.item === "slots" && holdsDays(values)) column.role = "day";
      else if (holdsPeriods(values) && (column.item === "slots" || followsDay && isUnnamed(column))) {
        if (column.item !== "slots") settle(column, "slots");
        column.role = "period";
      }
    }
  }

  function isUnnamed({ wording: { meaning } }: Column): boolean {
    return meaning.items.has("slots") || meaning.role === "unknown" && !columns.some(({ role }) => role === "period");
  }
}

/** Columns that repeat another's item: in English, in kana, or cut short. */
function setCopiesAside(
  columns: readonly Column[],
  { rows, valuesOf }: { rows: readonly Row[]; valuesOf(column: Column): string[] },
): void {
  const filled = columns.filter((column) => column.item && column.item !== EXTRA && valuesOf(column).length);
  for (const [item, peers] of Map.groupBy(filled, (column) => column.item!)) {
    if (peers.length < 2 || item === "code" || item === "slots" || item === "room") continue;
    const isKana = (column: Column) => shareOf(valuesOf(column), (value) => /[一-龠]/.test(value)) < 0.1;
    const original = peers.find((column) => !isKana(column));
    const isExcerpt = (column: Column, whole: Column) =>
      column !== whole && shareOf(rows.slice(0, SAMPLED_VALUES).filter((row) => cellOf(row, column)), (row) => {
          const [part, full] = [cellOf(row, column), cellOf(row, whole)].map((cell) => cell.replace(/\s/g, ""));
          return part!.length < full!.length && part!.length > 10 && full!.startsWith(part!.replace(/[.…]{1,6}$/, ""));
        }) >= 0.5;
    for (const column of peers) {
      const isTranslation = original && isKana(column) &&
        (item === "title" || /英|カナ|かな|ｶﾅ|ローマ|en|kana|roma/i.test(column.label));
      if (isTranslation) settle(column, item === "title" && isLatin(valuesOf(column)) ? "titleEn" : EXTRA);
      else if (peers.some((whole) => isExcerpt(column, whole))) settle(column, EXTRA);
    }
  }
}
