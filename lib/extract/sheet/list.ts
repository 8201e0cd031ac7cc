import type { Lexicon, Wording } from "../headings/lexicon.ts";
import type { ItemReader } from "../item_reader.ts";

/** What a column is taken for when it holds no item. */
export const EXTRA = "extra";

/** What knows the headings and the values of items, the user's own included. An `Extractor` is one. */
export interface Readers {
  readonly lexicon: Lexicon;
  readonly reader: ItemReader;
}

/** A row of a sheet that is not empty. */
export interface Row {
  /** Counted from 0. */
  readonly index: number;
  /** Trimmed. A cell that is merged with the one above, or says "ditto", repeats its text. */
  readonly cells: readonly string[];
  /** The columns in which it does so. */
  readonly repeated: ReadonlySet<number>;
}

/** One heading with its value. Plain data. */
export interface Field {
  readonly label: string;
  readonly text: string;
  /** The cell. */
  readonly place: string;
  /** The item that it holds, or `extra`; "" leaves that to its label and the methods. */
  readonly item: string;
}

/** A row under a header, with what the title and section rows above it say. */
export interface BodyRow extends Row {
  readonly context: readonly Field[];
}

export interface Column {
  readonly index: number;
  /** Its whole name, which a header of two rows gives in two parts: `group` above `leaf`. */
  readonly label: string;
  readonly group: string;
  readonly leaf: string;
  readonly wording: Wording;
  /** The item that it most likely holds, if any. */
  item: string | undefined;
  /** Its values decided on `item`, so its name no longer counts. */
  isSettled: boolean;
  /** A `counter` counts a course's meetings; a `serial` counts the rows. */
  role?: "counter" | "serial" | "day" | "period";
}

/** The rows under one header. */
export interface List {
  readonly sheetName: string;
  readonly columns: readonly Column[];
  readonly rows: readonly BodyRow[];
  placeOf(row: number, column: number): string;
}

/** The rows of one list that describe one course. */
export interface Group {
  readonly list: List;
  readonly rows: BodyRow[];
}

export const cellOf = (row: Row, { index }: Pick<Column, "index">): string => row.cells[index] ?? "";
export const filledCells = (row: Row): string[] => row.cells.filter(Boolean);

export const isLine = (row: Row): boolean => new Set(filledCells(row)).size === 1;
export const holdsNoItem = ({ item }: Column): boolean => !item || item === EXTRA;
export const counterOf = ({ columns }: List): Column | undefined => columns.find(({ role }) => role === "counter");

export function settle(column: Column, item: string): void {
  column.item = item;
  column.isSettled = true;
}

export function columnsOf({ columns }: Pick<List, "columns">, ...items: string[]): Column[] {
  return columns.filter(({ item }) => items.includes(item!));
}

/** The share of some values that pass a test; 0 of none. */
export function shareOf<T>(values: readonly T[], test: (value: T) => unknown): number {
  return values.filter(test).length / Math.max(1, values.length);
}
