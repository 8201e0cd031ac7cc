import type { Course } from "../course/mod.ts";

/** An array of records. `filter` and `slice` give one too. */
export class CourseList<T extends Course = Course> extends Array<T> {}

export function courseList<T extends Course>(courses: Iterable<T>): CourseList<T> {
  return CourseList.from(courses) as CourseList<T>;
}
