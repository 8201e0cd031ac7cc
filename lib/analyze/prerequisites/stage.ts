import { type Course, itemNamed } from "../../course/mod.ts";

/** When a course can first be taken. */
export interface Stage {
  /** Its earliest year of study. */
  grade?: number;
  semester?: Course["semester"];
}

export function stageOf(course: Course): Stage {
  const semester = course.semester ?? itemNamed("semester")!.derive!(course) as Course["semester"];
  return { ...course.grades?.length && { grade: Math.min(...course.grades) }, ...semester && { semester } };
}

/** Whether the first course can be taken in an earlier half-year than the second. Unknown years say no. */
export function comesBefore(first: Course, second: Course): boolean {
  const [a, b] = [stageOf(first), stageOf(second)];
  if (a.grade === undefined || b.grade === undefined) return false;
  return a.grade < b.grade || (a.grade === b.grade && a.semester === "first" && b.semester === "second");
}
