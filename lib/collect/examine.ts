import { type Course, coursesOf } from "../course/mod.ts";
import { extractBatch } from "../extract/extract_batch.ts";
import type { Extractor } from "../extract/mod.ts";
import { Cue, readPages } from "../page/mod.ts";
import { troubleIn, type WebError } from "../web/mod.ts";

/** What a fetched file turns out to be. */
export interface Finding {
  /** Its first course, if it is a syllabus. */
  course?: Course;
  /** What it says went wrong, if it stands in for the page that was asked for. */
  trouble?: WebError;
  isUnreadable?: boolean;
}

/** Tells a syllabus from any other file. The extension names its format. */
export async function examine(file: { bytes: Uint8Array; extension: string }, extractor: Extractor): Promise<Finding> {
  const { bytes, extension } = file;
  const input = { id: `page${extension}`, location: "page", size: bytes.length, bytes };
  const { lines: records, summary } = await extractBatch({ inputs: [input] }, extractor);
  if (summary.failed.length) return { isUnreadable: true };
  const [course] = coursesOf(records);
  if (course) return { course };
  const lines: string[] = [];
  for await (const { title, blocks } of extension === ".html" || extension === ".txt" ? readPages(input) : []) {
    lines.push(title);
    for (const { text, cues } of blocks) if (!(cues & (Cue.Link | Cue.Furniture))) lines.push(text);
  }
  return { trouble: troubleIn(lines) };
}
