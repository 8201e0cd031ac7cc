import type { Page } from "../page.ts";

/** One kind of input file. */
export interface Format {
  /** Lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Larger files are refused unread. */
  readonly maxBytes: number;
  /** Throws the cause alone ("it is empty"); the caller names the file. */
  read(bytes: Uint8Array, origin: Pick<Page, "id" | "source">): Iterable<Page> | AsyncIterable<Page>;
}
