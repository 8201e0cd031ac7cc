import { memoize } from "../../base/mod.ts";
import { titleKey, titleStem } from "../../course/course_title.ts";
import type { Course } from "../../course/mod.ts";
import { sameCourse } from "../../course/same_course.ts";
import { mergeCourses } from "./merge_courses.ts";
import { nameKey } from "./programme.ts";
import { type Group, isOffered, levelOf } from "./select_groups.ts";

/** A course that a programme's students probably take, but which its university files elsewhere. */
export interface Outside {
  group: Group;
  course: Course;
  /** The programme's courses that name it as a prerequisite or a related course. */
  namedBy: Course[];
  /** The other groups that have such a course inside. */
  insideAt: Group[];
}

/** Units that teach for every department. A faculty that is named without a department is one. */
const SHARED_UNIT =
  /共通|教養|全学|基[礎盤]教育|センター|機構|複数|(?:学部|学群|学院|学域)$|general|liberal|common|core/i;
const WORDING = /入門|概論|序論|通論|基礎|演習|および|及び|講義|introductionto|(?<=.{2})[学論法]+(?![一-鿿])/g;
/** The share of the other groups that must have a subject for its absence to matter. */
const COMMON = 0.25;
/** A shorter title, such as 化学, is also an ordinary word in a sentence on prerequisites. */
const SHORTEST_NAMED = 4;

/** What 微分積分学Ⅰおよび演習 and 微積分入門 share. */
const subjectOf = memoize((title) =>
  titleStem(title).replace(WORDING, "").replace(WORDING, "").replace(/^(?:微積分|解析)$/, "微分積分")
);
const subjectsOf = (group: Group) => new Set(group.courses.map(({ title = "" }) => subjectOf(title)).filter(Boolean));
const facultyOf = ({ programmes, department = "" }: Course) => (programmes?.[0] ?? department).match(/^\S+?学部/)?.[0];

/** The offered courses of a group's institution, year and level that it does not have. */
function neighboursOf(group: Group, records: readonly Course[]): Course[] {
  const own = new Set(group.records);
  const placeOf = (course: Course) => `${course.institution} ${course.academicYear} ${levelOf(course)}`;
  const places = new Set(group.courses.map(placeOf));
  return records.filter((course) =>
    course.institution === group.courses[0]?.institution && course.title && !own.has(course) &&
    places.has(placeOf(course)) && isOffered(course)
  );
}

function outsideOf(group: Group, others: Map<Group, Set<string>>, records: readonly Course[]): Outside[] {
  const subjects = subjectsOf(group);
  const faculties = new Set(group.courses.map(facultyOf).filter(Boolean));
  const references = group.courses.map((course) => ({
    course,
    text: titleKey(`${course.prerequisites ?? ""}\n${course.relatedCourses ?? ""}`.replace(/\s+/g, "|")),
  }));
  const everyReference = references.map(({ text }) => text).join("|");
  const found = new Map<Course, Outside>();
  for (const course of neighboursOf(group, records)) {
    const subject = subjectOf(course.title!);
    const isNear = SHARED_UNIT.test(course.department ?? "") || faculties.has(facultyOf(course));
    const names = [nameKey(course.code ?? ""), isNear && !subjects.has(subject) ? titleKey(course.title!) : ""]
      .filter((name) => name.length >= SHORTEST_NAMED && everyReference.includes(name));
    const namedBy = references.filter(({ text }) => names.some((name) => text.includes(name))).map((own) => own.course);
    const insideAt = isNear && !subjects.has(subject)
      ? [...others].filter(([, theirs]) => theirs.has(subject)).map(([other]) => other)
      : [];
    if (!namedBy.length && insideAt.length < COMMON * others.size) continue;
    if (!group.courses.some((own) => sameCourse(own, course))) found.set(course, { group, course, namedBy, insideAt });
  }
  return mergeCourses([...found.keys()]).courses.map((course) => found.get(course)!)
    .sort((a, b) => b.namedBy.length + b.insideAt.length - a.namedBy.length - a.insideAt.length);
}

/**
 * For each programme, the courses of its university that it names, and those of a shared unit or of its own faculty
 * whose subject the other programmes teach inside.
 */
export function relatedOutside(groups: readonly Group[], records: readonly Course[]): Outside[] {
  const subjects = groups.map((group) => [group, subjectsOf(group)] as const);
  return groups.flatMap((group) => outsideOf(group, new Map(subjects.filter(([other]) => other !== group)), records));
}
