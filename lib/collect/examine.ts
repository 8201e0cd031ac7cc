import { type Course, coursesOf } from "../course/mod.ts";
import { extractBatch } from "../extract/extract_batch.ts";
import type { Extractor } from "../extract/mod.ts";
import { Cue, type Page, readPages } from "../page/mod.ts";
import { loginIn, troubleIn, type WebError } from "../web/mod.ts";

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
  const [page] = extension === ".html" || extension === ".txt" ? await Array.fromAsync(readPages(input)) : [];
  if (!page) return {};
  const { all, own } = linesOf(page);
  return { trouble: troubleIn([page.title, ...own]) ?? loginIn(page.html, all) };
}

function linesOf({ blocks }: Page): { all: string[]; own: string[] } {
  const own = blocks.filter(({ cues }) => !(cues & (Cue.Link | Cue.Furniture)));
  return { all: blocks.map(({ text }) => text), own: own.map(({ text }) => text) };
}
