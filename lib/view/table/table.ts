import type { Language } from "../../base/mod.ts";
import { itemNamed } from "../../course/mod.ts";
import { type Label, languageOf } from "../../figure/mod.ts";
import { displayable, withHidden } from "../displayable.ts";
import type { Column } from "./column.ts";
import { tableHtml } from "./table_html.ts";

export interface TableOptions<Row> {
  /** Keys, or columns in full. @default every key of the rows */
  columns?: readonly (string | Column<Row>)[];
  title?: Label;
  /** Shown under the table, a line each. */
  notes?: readonly Label[];
  /** The most rows displayed. A saved file has them all. @default 25 */
  limit?: number;
}

/** An array of plain rows that displays and saves itself. `filter`, `slice` and `toSorted` give one too. */
export interface Table<Row> extends Array<Row> {
  /** Saves every row in the format that the extension names: `.csv`, `.tsv`, `.md` or `.tex`. */
  save(path: string, options?: { lang?: Language }): Promise<void>;
  /** The same rows with other options, such as `{ limit: Infinity }`. */
  show(options: TableOptions<Row>): Table<Row>;
  filter<Kept extends Row>(keep: (row: Row, index: number, rows: Row[]) => row is Kept): Table<Kept>;
  filter(keep: (row: Row, index: number, rows: Row[]) => unknown): Table<Row>;
  slice(start?: number, end?: number): Table<Row>;
  toSorted(compare?: (a: Row, b: Row) => number): Table<Row>;
}

/** The columns in full. A key of the course record gets that item's names. */
export function columnsOf<Row extends object>(rows: readonly Row[], { columns }: TableOptions<Row>): Column<Row>[] {
  const keys = new Set<string>();
  if (!columns) { for (const row of rows) for (const key of Object.keys(row)) keys.add(key); }
  return (columns ?? [...keys]).map((column) => typeof column === "string" ? { key: column } : column)
    .map((column) => ({ ...column, name: column.name ?? itemNamed(column.key)?.names }));
}

/**
 * Rows as a {@link Table}.
 *
 * ```ts
 * import { deepStrictEqual } from "node:assert";
 * const shares = table([{ field: { ja: "数学", en: "Mathematics" }, share: 0.2 }], {
 *   columns: [
 *     { key: "field", name: { ja: "分野", en: "Field" } },
 *     { key: "share", name: { ja: "割合", en: "Share" }, format: "percent" },
 *   ],
 * });
 * deepStrictEqual(shares.map((row) => row.share), [0.2]);
 * ```
 */
export function table<Row extends object>(source: Iterable<Row>, options: TableOptions<Row> = {}): Table<Row> {
  const rows = [...source];
  const resolved = () => ({ ...options, columns: columnsOf(rows, options) });
  const keepingTable = (method: "filter" | "slice" | "toSorted") => (...args: unknown[]) =>
    table(Reflect.apply(Array.prototype[method], rows, args), options);
  return withHidden(displayable(rows, (lang) => tableHtml(rows, { ...resolved(), lang })), {
    async save(path: string, { lang }: { lang?: Language } = {}) {
      await (await import("./save_table.ts")).saveTable(rows, path, { ...resolved(), lang: languageOf(lang) });
    },
    show: (others: TableOptions<Row>) => table(rows, { ...options, ...others }),
    filter: keepingTable("filter"),
    slice: keepingTable("slice"),
    toSorted: keepingTable("toSorted"),
  }) as Table<Row>;
}
