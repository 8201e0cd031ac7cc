import type { Chunk } from "../../base/mod.ts";
import type { Course } from "../course.ts";
import type { Batch } from "./json_lines.ts";

/** One kind of record file. */
export interface RecordFormat {
  /** `ownKeys` are the keys beyond the built-in ones, for a format that must name its columns first. */
  write(batches: AsyncIterable<Batch> | Iterable<Batch>, ownKeys: readonly string[]): AsyncIterable<Chunk>;
  /** Throws the cause alone; the caller names the file. */
  read(bytes: Uint8Array): Course[] | Promise<Course[]>;
}
