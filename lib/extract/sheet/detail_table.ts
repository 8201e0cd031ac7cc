import { mainItem } from "../headings/meaning.ts";
import { cellText } from "./cell_text.ts";
import { knownHeading } from "./header.ts";
import { cellOf, type Column, columnsOf, type Field, type Group, type List, type Readers } from "./list.ts";
import { numberIn } from "./settle_columns.ts";

const BOOK_COLUMN = /^(?:書名|書籍名|図書名|isbn)/i;
const TOPIC_COLUMN = /テーマ|主題|題目|内容|項目|計画|topic|theme|content/i;

/** A part of a course that a list spreads over several rows, and the columns that it takes. */
export interface DetailTable {
  field: Field;
  columns: readonly Column[];
}

/** The long item that a list with one row per book or per way of grading gives, by its sheet's name or its columns. */
export function detailItem(list: List, { lexicon, reader }: Readers): string | undefined {
  const named = knownHeading(list.sheetName, lexicon);
  const item = named && mainItem(named.meaning);
  const hasParts = list.columns.some(({ wording }) => wording.meaning.role === "part" && wording.main !== "no");
  if (item && reader.isLong(item) && hasParts) return item;
  const hasBooks = list.columns.some(({ label }) => BOOK_COLUMN.test(label));
  return hasBooks && !columnsOf(list, "textbooks", "credits", "overview").length ? "textbooks" : undefined;
}

/** The rows of a detail list as a table, with its header. */
export function entriesTable({ list, rows }: Group, item: string): DetailTable {
  const columns = list.columns.filter((column) =>
    column.role !== "serial" && (!column.item || column.item === item || column.item === "extra")
  );
  const lines = [columns.map(({ label }) => label), ...rows.map((row) => columns.map((column) => cellOf(row, column)))];
  const text = lines.map((cells) => cells.map(oneLine).join("\t")).join("\n");
  const place = list.placeOf(rows[0]!.index, columns[0]?.index ?? 0);
  return { field: { label: list.sheetName || item, text, place, item }, columns };
}

const oneLine = (cell: string) => cellText(cell, false).replace(/\s*[\t\n]\s*/g, " ");

/** The plan of a course that has one row per meeting: a line each, with the topic first. */
export function meetingsTable({ list, rows }: Group, counter: Column): DetailTable | undefined {
  const varies = (column: Column) => new Set(rows.map((row) => cellOf(row, column)).filter(Boolean)).size > 1;
  const isTopic = ({ item, label }: Column) =>
    item === "plan" || (!item || item === "extra") && TOPIC_COLUMN.test(label);
  const staysAnItem = ({ item }: Column) => ["instructors", "slots", "room", "term", "formats"].includes(item!);
  const parts = list.columns.filter((column) =>
    column !== counter && column.role !== "serial" && !staysAnItem(column) &&
    (varies(column) ||
      isTopic(column) &&
        (rows.length === 1 ||
          rows.some((row) => cellOf(row, column) !== cellOf(rows[0]!, column)) && cellOf(rows[1]!, column)))
  ).sort((a, b) => Number(isTopic(b)) - Number(isTopic(a)));
  if (!parts.length) return undefined;
  const lines = rows.map((row) => ({ row, number: numberIn(cellOf(row, counter)) }));
  if (lines.every(({ number }) => number >= 0)) lines.sort((a, b) => a.number - b.number);
  const text = lines.map(({ row }) => [counter, ...parts].map((column) => oneLine(cellOf(row, column))).join("\t"));
  const place = list.placeOf(rows[0]!.index, parts[0]!.index);
  return {
    field: { label: parts[0]!.label, text: text.join("\n"), place, item: "plan" },
    columns: [counter, ...parts],
  };
}

/** The plan of a course that has one column per meeting: 第1回 to 第15回, or 授業計画1 to 授業計画15. */
export function meetingColumns(list: List): { column: Column; number: number }[] {
  const numbered = list.columns.flatMap((column) => {
    const name = (column.leaf || column.label).normalize("NFKC");
    const [, before = "", digits, after = ""] = name.match(/^(\D*)(\d{1,2})(\D*)$/) ?? [];
    const isMeeting = /^\s*[回週]/.test(after) || /^(?:week|session|lecture|lesson|class)[\s_]*$/i.test(before) ||
      /計画|内容|plan|schedule/i.test(column.group + before);
    return digits && isMeeting ? [{ column, number: Number(digits) }] : [];
  });
  return new Set(numbered.map(({ number }) => number)).size >= 3 ? numbered : [];
}

export function meetingColumnsTable({ list, rows }: Group, numbered: ReturnType<typeof meetingColumns>): DetailTable {
  const lines = [...Map.groupBy(numbered, ({ number }) => number)].flatMap(([number, parts]) => {
    const cells = parts.map(({ column }) => oneLine(cellOf(rows[0]!, column))).filter(Boolean);
    return cells.length ? [[number, ...cells].join("\t")] : [];
  });
  const { column } = numbered[0]!;
  const place = list.placeOf(rows[0]!.index, column.index);
  return {
    field: { label: column.label, text: lines.join("\n"), place, item: "plan" },
    columns: numbered.map(({ column }) => column),
  };
}
