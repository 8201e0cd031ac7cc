export { type CourseMap, courseMap } from "./course_map.ts";
export { assignedBooks, completeness, type GradingMix, gradingMix, timetable } from "./practice.ts";
export { contentOverlap, type PrerequisiteGraph, prerequisiteGraph } from "./prerequisites.ts";
export { clusterCourses, type Clustering, type StructureOptions, type TopicModel, topicModel } from "./structure.ts";
export {
  type CourseChanges,
  courseChanges,
  type FieldTrends,
  fieldTrends,
  type TermTrends,
  termTrends,
} from "./years.ts";
