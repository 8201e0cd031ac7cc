import { extname } from "node:path";
import { cannot, readFile, writeAtomically } from "../../base/mod.ts";
import type { Course } from "../course.ts";
import { format as jsonLines } from "./json_lines.ts";
import type { RecordFormat } from "./record_format.ts";
import { ownKeysOf } from "./record_rows.ts";

/** Every kind of record file, by extension. Each loads on first use. */
const RECORD_FORMATS: Record<string, () => Promise<RecordFormat>> = {
  ".jsonl": () => Promise.resolve(jsonLines),
  ".ndjson": () => Promise.resolve(jsonLines),
  ".json": async () => (await import("./json.ts")).format,
  ".csv": async () => (await import("./csv.ts")).separatedBy(","),
  ".tsv": async () => (await import("./csv.ts")).separatedBy("\t"),
};

/** The format that a file's extension names. With no extension it is JSON Lines. */
export function recordFormatOf(path: string, action: "read" | "write"): Promise<RecordFormat> {
  const load = RECORD_FORMATS[extname(path).toLowerCase() || ".jsonl"];
  if (!load) throw cannot(action, path, `a record file ends in one of ${Object.keys(RECORD_FORMATS).join(", ")}`);
  return load();
}

/** Reads a file of records, in the format that its extension names. */
export async function readRecordFile(path: string): Promise<Course[]> {
  return await readFile(path, (await recordFormatOf(path, "read")).read);
}

/** Writes records in the format that the extension names. An existing file is replaced only by a complete one. */
export async function writeCourses(courses: readonly Course[], path: string): Promise<void> {
  const format = await recordFormatOf(path, "write");
  const size = 500;
  const batches = Array.from(
    { length: Math.ceil(courses.length / size) },
    (_, i) => courses.slice(i * size, (i + 1) * size),
  );
  await writeAtomically(path, format.write(batches, ownKeysOf(courses)));
}
