import { titleKey } from "./course_title.ts";
import type { Course } from "./course.ts";
import { descriptionOf, sameCourse } from "./same_course.ts";
import { overlap, squeeze } from "../text/mod.ts";

/** One way of knowing a course again: a key that both records have, and a further test. */
interface Clue {
  key(course: Course): unknown[];
  confirms?(before: Course, after: Course): boolean;
}

/** A code that goes to a course less alike than this in both title and text has been reused. */
const LEAST_OVERLAP = 0.3;
/** Past this many candidates for each other, records are paired in order rather than weighed. */
const MOST_WEIGHED = 2500;

const title = (course: Course) => course.title && titleKey(course.title);
const code = (course: Course) => course.code && squeeze(course.code);
const teachers = (course: Course) => course.instructors && squeeze(course.instructors.toSorted().join());
const textOverlap = (a: Course, b: Course) =>
  descriptionOf(a) && descriptionOf(b) ? overlap(descriptionOf(a), descriptionOf(b)) : 0;
const timeless = (course: Course) => ({ ...course, academicYear: undefined, credits: undefined });

const areRelated = (a: Course, b: Course) =>
  !a.title || !b.title || overlap(a.title, b.title) >= LEAST_OVERLAP || textOverlap(a, b) >= LEAST_OVERLAP;

/** Surest first. */
const CLUES: Clue[] = [
  { key: (course) => [course.id, code(course) ?? "", title(course)] },
  { key: (course) => [code(course), title(course)] },
  { key: (course) => [title(course), teachers(course)] },
  { key: (course) => [title(course), course.department ?? ""] },
  { key: (course) => [code(course)], confirms: areRelated },
  { key: (course) => [title(course)], confirms: (a, b) => textOverlap(a, b) >= LEAST_OVERLAP },
  { key: (course) => [teachers(course)], confirms: (a, b) => !!sameCourse(timeless(a), timeless(b)) },
  { key: (course) => [course.id], confirms: areRelated },
];

function likenessOf(a: Course, b: Course): number {
  const same = (key: string) => +(JSON.stringify(a[key]) === JSON.stringify(b[key]));
  return same("code") + same("instructors") + same("slots") + same("term") + textOverlap(a, b);
}

function candidatesOf(before: Course[], after: Course[]): [Course, Course][] {
  if (before.length * after.length > MOST_WEIGHED || before.length * after.length === 1) {
    return before.slice(0, after.length).map((course, i) => [course, after[i]!]);
  }
  return before.flatMap((a) => after.map((b) => ({ pair: [a, b] as [Course, Course], likeness: likenessOf(a, b) })))
    .sort((x, y) => y.likeness - x.likeness).map(({ pair }) => pair);
}

/** For each later record, the earlier one that is the same course, though its title, code or file may have changed. */
export function pairCourses(before: readonly Course[], after: readonly Course[]): Map<Course, Course> {
  const earlier = new Map<Course, Course>();
  const taken = new Set<Course>();
  // An institution tells courses apart only where there are several.
  const isMixed = [before, after].some((side) => new Set(side.flatMap((course) => course.institution ?? [])).size > 1);
  for (const { key, confirms = () => true } of CLUES) {
    const groupsOf = (courses: readonly Course[]) =>
      Map.groupBy(courses.filter((course) => !taken.has(course) && !earlier.has(course)), (course) => {
        const parts = key(course);
        return parts.includes(undefined) ? undefined : JSON.stringify([isMixed && course.institution, parts]);
      });
    const groups = groupsOf(before);
    for (const [name, later] of groupsOf(after)) {
      for (const [a, b] of name ? candidatesOf(groups.get(name) ?? [], later) : []) {
        if (taken.has(a) || earlier.has(b) || !confirms(a, b)) continue;
        earlier.set(b, a);
        taken.add(a);
      }
    }
  }
  return earlier;
}
