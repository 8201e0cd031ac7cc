import { numberIn } from "./counting_role.ts";
import {
  type BodyRow,
  cellOf,
  type Column,
  columnsOf,
  counterOf,
  EXTRA,
  type Group,
  holdsNoItem,
  type List,
} from "./list.ts";

/** Names of columns that say more about a meeting, or about a teacher. */
const OF_MEETING = /日付|日程|月日|実施日|授業日|時刻|時間帯|開始|終了|教室|建物|棟|date|time|start|end|building/i;
const OF_TEACHER = /教[員官]|担当|職[名位]|所属|氏名|主副|instructor|teacher|role/i;
const OF_CLASS = /クラス|組|class$|section/i;
/** Such a code stands for one class. A catalogue number is shared by all the classes of a course. */
const CLASS_CODE = /時間割|登録|履修|開講|授業(?!科目)|講義|class|timetable|registration|lecture/i;

const keyOf = (row: BodyRow, columns: readonly Column[]) => columns.map((column) => cellOf(row, column)).join("\0");

/** Which earlier row a row may belong with, and whether it adds to that row's course or repeats it. */
interface Rule {
  keyOf(row: BodyRow): string;
  joins(row: BodyRow, rows: readonly BodyRow[]): boolean;
}

/** One row per meeting of the plan: a course goes on until its count starts again. */
function byCounter(list: List, counter: Column): Rule {
  const fixed = [
    ...columnsOf(list, "title", "code", "academicYear", "department"),
    ...list.columns.filter(({ label }) => OF_CLASS.test(label)),
  ];
  const isFirst = (row: BodyRow) => numberIn(cellOf(row, counter)) === 1;
  return {
    keyOf: (row) => keyOf(row, fixed),
    joins: (row, rows) => !isFirst(row) || isFirst(rows.at(-1)!) || !rows.some(isFirst),
  };
}

/** One row per weekly slot or per teacher: the rows agree on everything else. */
function bySlotOrTeacher(list: List): Rule {
  const { columns } = list;
  const codes = columnsOf(list, "code");
  const meeting = columns.filter((column) =>
    column.item === "slots" || column.item === "room" || holdsNoItem(column) && OF_MEETING.test(column.label)
  );
  const teacher = columns.filter((column) =>
    codes.length && (column.item === "instructors" || holdsNoItem(column) && OF_TEACHER.test(column.label))
  );
  const fixed = columns.filter((column) =>
    column.role !== "serial" && !meeting.includes(column) && !teacher.includes(column)
  );
  const isOneClass = codes.some(({ label }) => CLASS_CODE.test(label));
  // A key of every cell would copy all the long texts.
  const short = (row: BodyRow) => fixed.map((column) => cellOf(row, column).slice(0, 24)).join("\0");
  const agree = (a: BodyRow, b: BodyRow, among: Column[]) =>
    among.every((column) => cellOf(a, column) === cellOf(b, column));
  return {
    keyOf: short,
    joins: (row, rows) =>
      agree(row, rows[0]!, fixed) && !rows.some((other) => agree(row, other, meeting) && agree(row, other, teacher)) &&
      (isOneClass || rows.some((other) => agree(row, other, meeting) || agree(row, other, teacher))),
  };
}

/** More rows than this are not one course, and comparing each with all the others would be slow. */
const MOST_ROWS = 500;

/**
 * The rows of each course, in order of first appearance. `isDetail` says that the list only adds entries, such as
 * books, to the courses that it names.
 */
export function gatherRows(list: List, isDetail: boolean): Group[] {
  const names = columnsOf(list, "title", "code");
  const counter = counterOf(list);
  const rule = counter
    ? byCounter(list, counter)
    : isDetail
    ? { keyOf: (row: BodyRow) => keyOf(row, names), joins: () => true }
    : bySlotOrTeacher(list);
  const credits = columnsOf(list, "credits");
  // A row that lacks its title is still another course if it has credits, and differs in one of these.
  const telling = columnsOf(list, "credits", "overview", "grading");
  const groups: Group[] = [];
  const byKey = new Map<string, Group>();
  let previous: Group | undefined;
  for (const row of list.rows) {
    const isNamed = names.some((column) => cellOf(row, column) && !row.repeated.has(column.index));
    const isAnotherThan = ({ rows: [first] }: Group) =>
      credits.some((column) => cellOf(row, column) && !row.repeated.has(column.index)) &&
      telling.some((column) => cellOf(row, column) && cellOf(row, column) !== cellOf(first!, column));
    let group = !isNamed && previous && previous.rows[0]!.context === row.context && !isAnotherThan(previous)
      ? previous
      : undefined;
    if (!group) {
      const stated = row.context.flatMap(({ item, text }) => item === EXTRA ? [] : [text]);
      const key = `${stated}\0${rule.keyOf(row)}`;
      group = isNamed ? byKey.get(key) : undefined;
      if (!group || group.rows.length >= MOST_ROWS || !rule.joins(row, group.rows)) {
        groups.push(group = { list, rows: [] });
        byKey.set(key, group);
      }
    }
    group.rows.push(row);
    previous = group;
  }
  return groups;
}
