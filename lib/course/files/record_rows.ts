import { ShirabeError } from "../../base/mod.ts";
import type { Cell } from "../../table/mod.ts";
import { fold, squeeze } from "../../text/mod.ts";
import { type Course, DAYS, type Slot } from "../course.ts";
import { TEXT, type ValueType } from "../item.ts";
import { itemNamed, ITEMS } from "../items/mod.ts";
import { fromStored, toStored } from "./stored_record.ts";

const INTEGER: ValueType = { of: "integer" };
const OBJECT: ValueType = { of: {} };
const BEFORE_ITEMS = { id: TEXT, "source.location": TEXT, "source.page": INTEGER, "source.row": INTEGER };
const AFTER_ITEMS = { field: TEXT, classification: OBJECT, extra: OBJECT, evidence: OBJECT, recordVersion: INTEGER };
const TYPES = new Map<string, ValueType>([
  ...Object.entries(BEFORE_ITEMS),
  ...ITEMS.map((item) => [item.key, item.type] as const),
  ...Object.entries(AFTER_ITEMS),
]);

/** The keys of these records that are not built in. */
export function ownKeysOf(courses: readonly Course[]): string[] {
  return [...new Set(courses.flatMap(Object.keys))].filter((key) => key !== "source" && !TYPES.has(key));
}

/** The columns of a table with one row per record. */
export function columnsFor(ownKeys: readonly string[]): string[] {
  return [...Object.keys(BEFORE_ITEMS), ...ITEMS.map((item) => item.key), ...ownKeys, ...Object.keys(AFTER_ITEMS)];
}

/** Lists read as `a; b`. JSON holds whatever that form would not give back. */
function toCell(value: unknown, column: string): Cell {
  if (typeof value !== "object" || value === null) return value as Cell;
  if (!Array.isArray(value) || !TYPES.get(column)?.list) return JSON.stringify(value);
  const entries = column === "slots" ? value.map((slot) => `${slot.day ?? ""} ${slot.period ?? ""}`.trim()) : value;
  const isPlain = (entry: unknown) => typeof entry === "number" || typeof entry === "string" && isPlainEntry(entry);
  return entries.length && entries.every(isPlain) ? entries.join("; ") : JSON.stringify(value);
}

const isPlainEntry = (entry: string) => entry === entry.trim() && /^[^[;；][^;；]*$/.test(entry);

export function toRow(course: Course, columns: readonly string[]): Cell[] {
  const stored = toStored(course);
  return columns.map((column) =>
    column.startsWith("source.") ? course.source?.[column.slice(7) as "location"] : toCell(stored[column], column)
  );
}

function toSlot(text: string): Slot | string {
  const [, name, period] = fold(text).match(/^([a-z]{3})?\s*(\d+)?$/) ?? [];
  const day = DAYS.find((day) => day.toLowerCase() === name);
  return day || !name && period ? { ...day && { day }, ...period && { period: Number(period) } } : text;
}

/** Text that does not fit is returned as it is, for the record's check to report. */
function fromCell(text: string, type: ValueType, column: string): unknown {
  if (/^\s*[[{]/.test(text) && (type.list || typeof type.of === "object")) {
    try {
      return JSON.parse(text);
    } catch { /* An entry that only starts with a bracket. */ }
  }
  if (type.list) {
    const entries = text.split(type.of === "integer" ? /[;；,、]/ : /[;；]/).map((entry) => entry.trim()).filter(
      Boolean,
    );
    return entries.map((entry) =>
      column === "slots" ? toSlot(entry) : fromCell(entry, { ...type, list: false }, column)
    );
  }
  if (type.of === "text" && !type.among) return text;
  const plain = fold(text).trim();
  if (type.of === "boolean") return plain === "true" ? true : plain === "false" ? false : text;
  if (type.among) return type.among.includes(plain) ? plain : text;
  return /^-?\d+(?:[.,]\d{1,2}|\.\d+)?(?:e[-+]?\d+)?$/.test(plain) ? Number(plain.replace(",", ".")) : text;
}

/** Records from a table that we wrote, which a user may have edited, sorted, or given a title and more columns. */
export function fromRows(rows: readonly (readonly string[])[]): Course[] {
  const known = new Map([...TYPES.keys()].map((column) => [squeeze(column), column]));
  const headerAt = rows.findIndex((row) => row.some((cell) => squeeze(cell) === "id"));
  if (headerAt < 0) throw new ShirabeError("it has no id column; use extract to read a university's own spreadsheet");
  const header = rows[headerAt]!;
  const columns = header.map((name) => known.get(squeeze(name)) ?? name.trim());
  return rows.flatMap((row, index) => {
    if (index <= headerAt || row.every((cell, at) => !cell.trim() || cell === header[at])) return [];
    const record: Record<string, unknown> = {};
    for (const [at, column] of columns.entries()) {
      const type = TYPES.get(column) ?? TEXT;
      const text = row[at]?.replaceAll("\r\n", "\n");
      if (!column || !text || !text.trim() && itemNamed(column)) continue;
      if (!column.startsWith("source.")) record[column] = fromCell(text, type, column);
      else record.source = { ...record.source as object, [column.slice(7)]: fromCell(text, type, column) };
    }
    return [fromStored(record, `row ${index + 1}`)];
  });
}
