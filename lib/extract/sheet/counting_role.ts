import { startsMeeting } from "../../course/mod.ts";
import { fold } from "../../text/mod.ts";
import { cellOf, type Column, type Row, shareOf } from "./list.ts";
import { MOST } from "./value_signs.ts";

const LONGEST_COUNT = 12;
const COUNTS_MEETINGS = /回|週|week|session|meeting/i;
/** Periods and years of study count up too, but not this far. */
const FEWEST_MEETINGS = 9;
const TRIED_CELLS = 100;

/** The first number in a short cell, or NaN. */
export function numberIn(cell: string): number {
  return cell.length <= LONGEST_COUNT ? Number(fold(cell).match(/\d+/)?.[0]) : NaN;
}

const isCount = (cell: string) =>
  /^[\d０-９]{1,7}(?:\.0)?$/.test(cell) || cell.length <= LONGEST_COUNT && startsMeeting(cell);

/** Whether a column counts the rows, or counts each course's meetings from 1. */
export function countingRole(column: Column, rows: readonly Row[]): Column["role"] {
  const cells = rows.map((row) => cellOf(row, column)).filter(Boolean);
  if (cells.length < 2 || shareOf(cells.slice(0, TRIED_CELLS), isCount) < MOST) return undefined;
  const numbers = cells.map(numberIn);
  const steps = shareOf(numbers.slice(1).map((number, i) => number - numbers[i]!), (step) => step === 1);
  if (column.wording.meaning.role === "counter" || startsMeeting(cells[0]!) || COUNTS_MEETINGS.test(column.label)) {
    // 週回数 is 1 or 2 throughout; a sheet sorted by date has no steps, but every number.
    const distinct = new Set(numbers);
    const countsOn = [1, 2, 3].every((number) => distinct.has(number)) && !/数/.test(column.label);
    return steps >= 0.5 || countsOn ? "counter" : undefined;
  }
  if (new Set(numbers).size === numbers.length) return steps >= 0.5 && cells[0]!.length <= 3 ? "serial" : undefined;
  return steps >= MOST && numbers.includes(FEWEST_MEETINGS) && !/^(?:no|番号|通番|連番)?$/.test(column.wording.main)
    ? "counter"
    : undefined;
}
