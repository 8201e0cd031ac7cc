import { Buffer } from "node:buffer";
import { causeOf, type Task } from "../base/mod.ts";
import { type Course, linesOf } from "../course/mod.ts";
import type { Input } from "../page/mod.ts";
import { Extractor } from "./extractor.ts";
import type { Settings } from "./settings.ts";
import { type Contents, contentsOf } from "./sheet/course_pages.ts";
import { NO_COURSE } from "./sheet/no_course.ts";
import { rowPage, type SheetCourse } from "./sheet/row_page.ts";
import { addSummary, countCourse, emptySummary, type Summary } from "./summary.ts";

/** What one thread extracts at a time: some files, or some rows of a large sheet. */
export type Job = { inputs: readonly Input[] } | { rows: readonly SheetCourse[] };

export interface BatchResult {
  /** The records as JSON Lines, which cross between threads far faster than objects do. */
  lines: Uint8Array;
  summary: Summary;
}

/** The records of some rows or of one file, and what became of it. */
interface Found {
  courses: Course[];
  summary: Summary;
}

function extractRows(rows: Iterable<SheetCourse>, extractor: Extractor): Found {
  const found: Found = { courses: [], summary: emptySummary() };
  for (const row of rows) {
    found.summary.pages++;
    const [course] = extractor.extract(rowPage(row));
    if (course) found.courses.push(course);
    else found.summary.skipped.push({ location: locationOf(row), reason: NO_COURSE.row });
  }
  return found;
}

/** A sheet's or a row's id ends in its place within the file. */
const locationOf = ({ id, source }: Pick<SheetCourse, "id" | "source">) =>
  source.location + (id.includes("#") ? id.slice(id.lastIndexOf("#")) : "");

async function extractContents(input: Input, contents: Contents, extractor: Extractor): Promise<Found> {
  const { courses, summary } = extractRows(contents.rows, extractor);
  for await (const page of contents.pages) {
    const before = courses.length;
    summary.pages += page.printed?.count ?? 1;
    for (const number of page.printed?.withoutText ?? []) {
      summary.skipped.push({ location: `${input.location}#page=${number}`, reason: NO_COURSE.printedPage });
    }
    for (const course of extractor.extract(page)) courses.push(course);
    if (contents.isSheet && courses.length === before) {
      summary.skipped.push({ location: locationOf(page), reason: NO_COURSE.sheet });
    }
  }
  summary.skipped = summary.skipped.concat(contents.skipped);
  if (!courses.length && !summary.skipped.length) {
    summary.skipped.push({
      location: input.location,
      reason: contents.isSheet ? NO_COURSE.list : NO_COURSE.page,
    });
  }
  return { courses, summary };
}

function resultOf({ courses, summary }: Found): BatchResult {
  for (const course of courses) countCourse(summary, course);
  return { lines: linesOf(courses), summary };
}

const failure = ({ location }: Input, error: unknown): Found => (
  { courses: [], summary: { ...emptySummary(), failed: [{ location, reason: causeOf(error) }] } }
);

/** Does one job. A file that fails is noted, gives no records, and stops none of the others. */
export async function extractBatch(
  job: Job,
  extractor: Extractor,
  kept?: ReadonlyMap<Input, Contents>,
): Promise<BatchResult> {
  if ("rows" in job) return resultOf(extractRows(job.rows, extractor));
  const summary = emptySummary();
  const lines: Uint8Array[] = [];
  for (const input of job.inputs) {
    let found: Found;
    try {
      found = await extractContents(input, kept?.get(input) ?? await contentsOf(input, extractor), extractor);
    } catch (error) {
      found = failure(input, error);
    }
    // A record holds slices of its page, and so keeps it in memory until it is written.
    lines.push(linesOf(found.courses));
    addSummary(summary, found.summary);
    for (const course of found.courses) countCourse(summary, course);
  }
  return { lines: Buffer.concat(lines), summary };
}

/** Reads a large sheet, and leaves the rows of its lists to be shared among the threads. `rest` is all else in it. */
export async function splitSheet(
  input: Input,
  extractor: Extractor,
): Promise<{ rows: SheetCourse[]; rest: BatchResult }> {
  try {
    const contents = await contentsOf(input, extractor);
    const rows = [...contents.rows];
    const rest = await extractContents(input, { ...contents, rows: [] }, extractor);
    if (rows.length) rest.summary.skipped = rest.summary.skipped.filter(({ reason }) => reason !== NO_COURSE.list);
    return { rows, rest: resultOf(rest) };
  } catch (error) {
    return { rows: [], rest: resultOf(failure(input, error)) };
  }
}

export const extractTask: Task<Settings, Job, BatchResult> = async (settings) => {
  const extractor = await Extractor.create(settings);
  return (job) => extractBatch(job, extractor);
};
