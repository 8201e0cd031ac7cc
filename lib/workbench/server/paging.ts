import { z } from "zod";
import { fold, squeeze } from "../../text/mod.ts";

const ROWS = 100;

/** What every long list takes. */
export const PAGING = { search: z.string().default(""), page: z.int().min(1).default(1) };

export interface Paged<Row> {
  rows: Row[];
  total: number;
  page: number;
  pages: number;
}

/** One page of a list. A page past the end gives the last. */
export function paged<Entry, Row>(entries: readonly Entry[], page: number, rowOf: (entry: Entry) => Row): Paged<Row> {
  const pages = Math.max(1, Math.ceil(entries.length / ROWS));
  const start = ROWS * (Math.min(page, pages) - 1);
  return { rows: entries.slice(start, start + ROWS).map(rowOf), total: entries.length, page: start / ROWS + 1, pages };
}

/** Some values as the text that {@link matcherOf} searches. */
export const searchable = (...values: unknown[]): string => values.map((value) => squeeze(`${value ?? ""}`)).join("\n");

/** A test for having every word of a search, whatever its width and case. */
export function matcherOf(search: string): (text: string) => boolean {
  const words = fold(search).split(/\s+/);
  return (text) => words.every((word) => text.includes(word));
}
