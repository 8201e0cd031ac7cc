import { causeOf, type Task } from "../base/mod.ts";
import { type Course, linesOf } from "../course/mod.ts";
import { type Input, readPages } from "../page/mod.ts";
import { Extractor } from "./extractor.ts";
import type { Settings } from "./settings.ts";
import { countCourse, emptySummary, type Summary } from "./summary.ts";

export interface BatchResult {
  /** The records as JSON Lines, which cross between threads far faster than objects do. */
  lines: Uint8Array;
  summary: Summary;
}

const NO_COURSE = "it describes no course (an index, search or error page)";

/** Extracts some files. One that fails is noted, gives no records, and stops none of the others. */
export async function extractBatch(inputs: readonly Input[], extractor: Extractor): Promise<BatchResult> {
  const summary = emptySummary();
  const courses: Course[] = [];
  for (const input of inputs) {
    const { location } = input;
    const before = courses.length;
    try {
      let pages = 0;
      for await (const page of readPages(input)) {
        pages++;
        for (const course of extractor.extract(page)) courses.push(course);
      }
      summary.pages += pages;
      if (courses.length === before) summary.skipped.push({ location, reason: NO_COURSE });
    } catch (error) {
      courses.length = before;
      summary.failed.push({ location, reason: causeOf(error) });
    }
  }
  for (const course of courses) countCourse(summary, course);
  return { lines: linesOf(courses), summary };
}

export const extractTask: Task<Settings, readonly Input[], BatchResult> = async (settings) => {
  const extractor = await Extractor.create(settings);
  return (inputs) => extractBatch(inputs, extractor);
};
