/** A table for readers: every cell is already text. */
export interface PrintedTable {
  columns: readonly { name: string; isNumeric: boolean }[];
  rows: readonly (readonly string[])[];
  title?: string;
  notes?: readonly string[];
}

/** The width of a text in half-width characters, of which a kana or a kanji takes two. */
export function printedWidth(text: string): number {
  return text.length + (text.match(/[\u2e80-\uff60]/g)?.length ?? 0);
}
