import { squeeze } from "../../text/mod.ts";
import { cellOf, columnsOf, counterOf, type Group, type List } from "./list.ts";

/** Two sheets that disagree on one of these speak of different courses, or of one course in different years. */
const TELLING_ITEMS = [
  "code",
  "title",
  "academicYear",
  "institution",
  "department",
  "term",
  "instructors",
  "credits",
  "slots",
];

const firstValue = ({ list, rows }: Group, item: string) =>
  columnsOf(list, item).map((column) => cellOf(rows[0]!, column)).find(Boolean) ??
    rows[0]!.context.find((field) => field.item === item)?.text;

/** For a year, which sheets spell in many ways, only its digits. */
function comparable(group: Group, item: string): string {
  const value = squeeze(firstValue(group, item) ?? "");
  return item === "academicYear" ? value.match(/\d{4}/)?.[0] ?? value : value;
}

const labelsOf = (list: List) => list.columns.map(({ label }) => label).join();

function agree(a: Group, b: Group): boolean {
  const isDetail = [a, b].some(({ list }) => counterOf(list));
  const differs = (item: string) => {
    const [first, second] = [comparable(a, item), comparable(b, item)];
    return first && second && first !== second;
  };
  // The teacher and the hour of one meeting need not be the course's.
  if (TELLING_ITEMS.some((item) => !(isDetail && (item === "instructors" || item === "slots")) && differs(item))) {
    return false;
  }
  if (labelsOf(a.list) !== labelsOf(b.list)) return true;
  return a.list.columns.every((column) =>
    column.role === "serial" || cellOf(a.rows[0]!, column) === cellOf(b.rows[0]!, column)
  );
}

/** More courses than this with one code or title cannot be told apart by it. */
const MOST_NAMESAKES = 50;

/**
 * The courses of a workbook, each with its rows from every list that describes it. Rows of different lists are one
 * course if they share a code, or a title where a list has no codes, and contradict each other in nothing.
 */
export function joinLists(lists: readonly Group[][]): Group[][] {
  if (lists.length === 1) return lists[0]!.map((group) => [group]);
  const courses: Group[][] = [];
  const known = new Map<string, Group[][]>();
  const keysOf = (group: Group) =>
    ["code", "title"].flatMap((item) => comparable(group, item) ? [`${item} ${comparable(group, item)}`] : []);
  for (const groups of lists) {
    const added: Group[][] = [];
    for (const group of groups) {
      const namesakes = new Set(
        keysOf(group).flatMap((key) => known.get(key)?.length! <= MOST_NAMESAKES ? known.get(key)! : []),
      );
      const hasCode = !!comparable(group, "code");
      const matches = [...namesakes].filter((course) =>
        course.every((part) =>
          part.list !== group.list && agree(part, group) && (hasCode || labelsOf(part.list) !== labelsOf(group.list))
        )
      );
      // One plan or reading list serves all the classes of its course.
      const describesAll = !columnsOf(group.list, "instructors", "slots").length || matches.length === 1;
      for (const course of describesAll ? matches : []) course.push(group);
      if (!describesAll || !matches.length) added.push([group]);
    }
    for (const course of added) {
      courses.push(course);
      for (const key of keysOf(course[0]!)) (known.get(key) ?? known.set(key, []).get(key)!).push(course);
    }
  }
  return courses;
}
