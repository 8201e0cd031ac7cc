import type { Classified } from "../../analyze/classify/classification.ts";
import type { Course } from "../../course/mod.ts";
import { type CourseList, courseList } from "../course_list.ts";

export interface ClassifyOptions {
  /** @default "fields" */
  scheme?: "fields" | "cs2023";
}

/** Copies of the courses, each with its `field` and `classification`. */
export async function classify<T extends Course>(
  courses: readonly T[],
  options: ClassifyOptions = {},
): Promise<CourseList<Classified<T>>> {
  const { builtInScheme } = await import("../../analyze/classify/built_in_scheme.ts");
  const scheme = await builtInScheme(options.scheme ?? "fields");
  return courseList(courses.map((course) => ({ ...course, ...scheme.judge(course) })));
}
