import { mainItem } from "../headings/meaning.ts";
import { cellText } from "./cell_text.ts";
import { numberIn } from "./counting_role.ts";
import { knownHeading } from "./header.ts";
import {
  cellOf,
  type Column,
  columnsOf,
  counterOf,
  type Field,
  type Group,
  holdsNoItem,
  type List,
  type Readers,
} from "./list.ts";

const BOOK_COLUMN = /^(?:書名|書籍名|図書名|isbn)/i;
const TOPIC_COLUMN = /テーマ|主題|題目|内容|項目|計画|topic|theme|content/i;
/** These may change from meeting to meeting, and are the course's all the same. */
const OF_COURSE = ["instructors", "slots", "room", "term", "formats"];
const FEWEST_MEETING_COLUMNS = 3;

/** A value that a list spreads over several cells, and the columns that it takes. */
export interface DetailTable {
  field: Field;
  columns: readonly Column[];
}

const oneLine = (cell: string) => cellText(cell, false).replace(/\s+/g, (gap) => /[\t\n]/.test(gap) ? " " : gap);

function tableOf({ list, rows }: Group, lines: string[][], { item, columns }: { item: string; columns: Column[] }) {
  const { label = item, index = 0 } = columns[0] ?? {};
  const text = lines.map((cells) => cells.map(oneLine).join("\t")).join("\n");
  return { field: { label, text, place: list.placeOf(rows[0]!.index, index), item }, columns };
}

/** The long item that a list with one row per book or per way of grading gives, by its sheet's name or its columns. */
export function detailItem(list: List, { lexicon, reader }: Readers): string | undefined {
  const named = knownHeading(list.sheetName, lexicon);
  const item = named && mainItem(named.meaning);
  const hasParts = list.columns.some(({ wording }) => wording.meaning.role === "part" && wording.main !== "no");
  if (columnsOf(list, "overview", "objectives").length) return undefined;
  if (item && reader.isLong(item) && hasParts) return item;
  const hasBooks = list.columns.some(({ label }) => BOOK_COLUMN.test(label));
  return hasBooks && !columnsOf(list, "textbooks").length ? "textbooks" : undefined;
}

/** One row per book or per way of grading: the rows under their header. */
function entriesTable(group: Group, item: string): DetailTable | undefined {
  const columns = group.list.columns.filter((column) =>
    column.item === item || !column.role && holdsNoItem(column) && column.wording.meaning.role !== "other"
  );
  const lines = group.rows.map((row) => columns.map((column) => cellOf(row, column))).filter((cells) =>
    cells.some(Boolean)
  );
  return lines.length ? tableOf(group, [columns.map(({ label }) => label), ...lines], { item, columns }) : undefined;
}

/** One row per meeting: its number, its topic, and whatever else changes from row to row. */
function meetingsTable(group: Group, counter: Column): DetailTable | undefined {
  const { list, rows } = group;
  const varies = (column: Column) => new Set(rows.map((row) => cellOf(row, column)).filter(Boolean)).size > 1;
  const isTopic = (column: Column) => column.item === "plan" || holdsNoItem(column) && TOPIC_COLUMN.test(column.label);
  const parts = list.columns.filter((column) =>
    !column.role && !OF_COURSE.includes(column.item!) && (rows.length === 1 ? isTopic(column) : varies(column))
  ).sort((a, b) => Number(isTopic(b)) - Number(isTopic(a)));
  if (!parts.length) return undefined;
  const lines = rows.map((row) => [counter, ...parts].map((column) => cellOf(row, column)));
  if (lines.every(([count]) => numberIn(count!) >= 0)) lines.sort(([a], [b]) => numberIn(a!) - numberIn(b!));
  return tableOf(group, lines, { item: "plan", columns: [...parts, counter] });
}

/** The number of the meeting that a column is for: 第3回, 授業計画3, `week_3`. */
function meetingOf({ group, leaf }: Column): number | undefined {
  const [, before = "", digits, after = ""] = leaf.normalize("NFKC").match(/^(\D*)(\d{1,2})(\D*)$/) ?? [];
  const isMeeting = /^\s*[回週](?!生)/.test(after) || /^(?:week|session|lecture|lesson)[\s_]*$/i.test(before) ||
    /計画|内容|plan|schedule/i.test(group + before);
  return digits && isMeeting ? Number(digits) : undefined;
}

/** Gives the function that puts together a long item that this list spreads over rows or columns, if it does. */
export function detailTableOf(list: List, readers: Readers): (group: Group) => DetailTable | undefined {
  const counter = counterOf(list);
  if (counter) return (group) => meetingsTable(group, counter);
  const item = detailItem(list, readers);
  if (item) return (group) => entriesTable(group, item);
  const columns = list.columns.filter((column) => meetingOf(column) !== undefined);
  const byMeeting = [...Map.groupBy(columns, meetingOf)];
  if (byMeeting.length < FEWEST_MEETING_COLUMNS) return () => undefined;
  return (group) => {
    const lines = byMeeting.map((
      [number, own],
    ) => [`${number}`, ...own.map((column) => cellOf(group.rows[0]!, column))]);
    return tableOf(group, lines.filter((cells) => cells.slice(1).some(Boolean)), { item: "plan", columns });
  };
}
