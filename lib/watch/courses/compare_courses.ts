import type { Course } from "../../course/mod.ts";
import type { Ignore } from "../diff/ignore.ts";
import { type ItemChange, itemChanges } from "./item_changes.ts";
import { pairCourses } from "../../course/pair_courses.ts";

/** A course that was added, removed or changed. */
export interface CourseChange {
  status: "added" | "removed" | "changed";
  code?: string;
  title?: string;
  /** The file or URL of its earlier and its later record. */
  before?: string;
  after?: string;
  /** Where those two pages are on disk, which for a collected page is not its URL. */
  files?: { before?: string; after?: string };
  items: ItemChange[];
}

export interface CourseComparison {
  courses: CourseChange[];
  /** The number of courses that are on both sides and did not change. */
  unchanged: number;
}

export interface CourseComparisonOptions {
  /** The only items that count. @default all but the academic year, which differs for every course between two years */
  items?: readonly string[];
  ignore?: Ignore;
  /** The letters of two records' pages, if their markup was redone. */
  redesignOf?(pair: [Course, Course]): Promise<readonly [string, string] | undefined>;
}

export const locationOf = ({ source, id }: Course): string => source?.location ?? id;

/** Two sets of records as courses added, removed and changed. */
export async function compareCourses(
  [before, after]: readonly [readonly Course[], readonly Course[]],
  { items: wanted, ignore, redesignOf }: CourseComparisonOptions = {},
): Promise<CourseComparison> {
  const earlier = pairCourses(before, after);
  const counts = ({ item }: ItemChange) => wanted?.includes(item) ?? item !== "academicYear";
  const courses: CourseChange[] = [];
  for (const course of after) {
    const old = earlier.get(course);
    const names = { code: course.code, title: course.title, before: old && locationOf(old), after: locationOf(course) };
    let items = old ? itemChanges([old, course], { ignore }).filter(counts) : [];
    const redesigned = items.length ? await redesignOf?.([old!, course]) : undefined;
    if (redesigned) items = itemChanges([old!, course], { ignore, redesigned }).filter(counts);
    if (!old || items.length) courses.push({ status: old ? "changed" : "added", ...names, items });
  }
  const unchanged = after.length - courses.length;
  const kept = new Set(earlier.values());
  for (const course of before.filter((course) => !kept.has(course))) {
    courses.push({ status: "removed", code: course.code, title: course.title, before: locationOf(course), items: [] });
  }
  const order = ["added", "removed", "changed"];
  return { courses: courses.sort((a, b) => order.indexOf(a.status) - order.indexOf(b.status)), unchanged };
}
