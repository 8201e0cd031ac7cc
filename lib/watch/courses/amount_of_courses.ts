import { diffWords } from "../diff/diff_words.ts";
import type { CourseChange } from "./compare_courses.ts";
import type { ItemChange } from "./item_changes.ts";

function amountOfItem({ before = "", after = "", added, removed }: ItemChange): number {
  const [a, b] = (added && removed ? [removed, added] : [[before], [after]])
    .map((values) =>
      values.flatMap((value) => typeof value === "object" ? Object.values(value!) : [value]).join("")
    ) as [string, string];
  return diffWords(a, b).reduce((sum, { before, after }) => sum + before[1] - before[0] + after[1] - after[0], 0);
}

/** The characters deleted and inserted in some items. A course that came or went is more than any least amount. */
export function amountOfCourses(courses: readonly Pick<CourseChange, "status" | "items">[]): number {
  if (courses.some(({ status }) => status !== "changed")) return Infinity;
  return courses.flatMap(({ items }) => items).reduce((sum, item) => sum + amountOfItem(item), 0);
}
