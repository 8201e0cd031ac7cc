import { commonest, tally } from "../base/mod.ts";
import type { Course } from "../course/mod.ts";
import type { Notice } from "../page/mod.ts";

/** What a run read and found. */
export interface Summary {
  pages: number;
  courses: number;
  /** Files that were read and hold no course. */
  skipped: Notice[];
  /** Files that could not be read. */
  failed: Notice[];
  /** Files of a kind that holds no syllabus, such as images. */
  passedOver: string[];
  /** For each item, the number of courses that have it. */
  filled: Map<string, number>;
  /** Headings that no item stands for, each with the number of courses that have it. Their text is in `extra`. */
  otherHeadings: Map<string, number>;
}

/** Enough for any site's real headings, and a bound on memory where every page has its own. */
const MOST_HEADINGS = 5000;

export function emptySummary(): Summary {
  return { pages: 0, courses: 0, skipped: [], failed: [], passedOver: [], filled: new Map(), otherHeadings: new Map() };
}

export function countCourse(summary: Summary, course: Course): void {
  summary.courses++;
  for (const key in course) tally(summary.filled, key);
  for (const heading in course.extra) tally(summary.otherHeadings, heading);
}

export function addSummary(total: Summary, part: Summary): void {
  total.pages += part.pages;
  total.courses += part.courses;
  for (const notice of part.skipped) total.skipped.push(notice);
  for (const notice of part.failed) total.failed.push(notice);
  for (const [key, count] of part.filled) tally(total.filled, key, count);
  for (const [heading, count] of part.otherHeadings) tally(total.otherHeadings, heading, count);
  if (total.otherHeadings.size > 2 * MOST_HEADINGS) {
    total.otherHeadings = new Map(commonest(total.otherHeadings).slice(0, MOST_HEADINGS));
  }
}
