import type { OnProgress } from "../base/mod.ts";
import { type Course, coursesOf } from "../course/mod.ts";
import { Extraction, type Settings } from "../extract/mod.ts";
import { addressOf, formatOf, type Input, type Listing, type Notice } from "../page/mod.ts";
import { compareCourses, type CourseComparison, locationOf } from "./courses/compare_courses.ts";
import { amountOfCourses } from "./courses/amount_of_courses.ts";
import { redesignOf } from "./courses/redesign_of.ts";
import { Ignore } from "./diff/ignore.ts";
import { pagesOf } from "./courses/courses_in.ts";
import type { Filter } from "./filter.ts";

/** What changed between two folders, sites or lists of records. */
export interface SiteComparison extends CourseComparison {
  /** Whether enough changed to pass the filter. */
  changed: boolean;
  /** Files that could not be read. The course in one is reported as neither added nor removed. */
  failed: Notice[];
}

/** Files, or records that were extracted earlier. */
export type Side = Listing | readonly Course[];

const isListing = (side: Side): side is Listing => "inputs" in side;
const inputsOf = (side: Side) => isListing(side) ? side.inputs : [];

async function layoutsOf(inputs: Input[]): Promise<Settings["layouts"]> {
  const extraction = new Extraction({ inputs, passedOver: [], failed: [] }, {});
  // They are learned before the first record comes.
  for await (const _ of extraction.run({ workers: 1 })) break;
  return extraction.layouts;
}

/** Compares by course. Both sides are read with the same layouts, so that no change comes from reading them apart. */
export async function compareSites(
  sides: readonly [Side, Side],
  { onProgress, ...filter }: Filter & { onProgress?: OnProgress } = {},
): Promise<SiteComparison> {
  const all = sides.flatMap(inputsOf);
  const layouts = all.length ? await layoutsOf(all) : [];
  const failed: Notice[] = [];
  const records: Course[][] = [];
  for (const side of sides) {
    const courses = isListing(side) ? [] : [...side];
    const offset = records.push(courses) > 1 ? inputsOf(sides[0]).length : 0;
    if (!isListing(side)) continue;
    const extraction = new Extraction(side, { layouts });
    for await (const lines of extraction.run({ onProgress: (done) => onProgress?.(offset + done, all.length) })) {
      for (const course of coursesOf(lines)) courses.push(course);
    }
    for (const failure of extraction.summary.failed) failed.push(failure);
  }

  const files = sides.map((side) => new Map(inputsOf(side).map((input) => [addressOf(input), input])));
  const { courses, unchanged } = await compareCourses([records[0]!, records[1]!], {
    items: filter.items,
    ignore: new Ignore(filter.ignore),
    async redesignOf(pair) {
      const [a, b] = pair.map((course, side) => files[side]!.get(locationOf(course)));
      const arePages = [a, b].every((input) => input && formatOf(input.id)?.extensions.includes(".html"));
      return arePages ? redesignOf([await pagesOf(a!), await pagesOf(b!)]) : undefined;
    },
  });
  const locations = new Set(failed.map(({ location }) => location));
  const unread = new Set(all.filter(({ location }) => locations.has(location)).map(({ id }) => id));
  const known = courses.flatMap((course) => {
    const [before, after] = [files[0]!.get(course.before!), files[1]!.get(course.after!)];
    if (course.status !== "changed" && unread.has((before ?? after)?.id ?? "")) return [];
    const pathOf = (input?: Input) => input?.bytes || input?.packed ? undefined : input?.location;
    return [{ ...course, ...pathOf(before ?? after) && { files: { before: pathOf(before), after: pathOf(after) } } }];
  });
  return {
    changed: known.length > 0 && amountOfCourses(known) >= (filter.least ?? 0),
    courses: known,
    unchanged,
    failed,
  };
}
