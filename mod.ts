/**
 * Shirabe turns university syllabi into data, and data into figures for a paper.
 *
 * @module
 */

export { CourseList } from "./lib/api/course_list.ts";
export { extract, type Extracted, type ExtractOptions } from "./lib/api/extract.ts";
export { SAMPLE, type Sources } from "./lib/api/list_sources.ts";
export { readCourses } from "./lib/api/read_courses.ts";
export { LIMITS, ShirabeError } from "./lib/base/mod.ts";
export { type Course, ITEMS, writeCourses } from "./lib/course/mod.ts";
export * from "./lib/api/classification/mod.ts";
export * from "./lib/api/comparison/mod.ts";
export * from "./lib/api/exploration/mod.ts";
export * from "./lib/api/extraction/mod.ts";
export * from "./lib/api/files/mod.ts";
export * from "./lib/api/notebook/mod.ts";
export * from "./lib/api/templates/mod.ts";
export * from "./lib/api/watching/mod.ts";
