import { mainItem } from "../headings/meaning.ts";
import { cellText } from "./cell_text.ts";
import { detailItem, entriesTable, meetingColumns, meetingColumnsTable, meetingsTable } from "./detail_table.ts";
import { cellOf, type Column, columnsOf, type Field, type Group, type List, type Readers } from "./list.ts";
import { EXTRA } from "./row_candidates.ts";

const TICK = /^[○〇◯●◎✓✔レ☑■]$/;
/** Excel turns a typed `3-4` into a date. */
const RANGE_AS_DATE = /^(\d)月(\d{1,2})日$/;
/** Items whose values may be the names of columns, with a tick or a number under the one that holds. */
const TICKED_ITEMS = ["requirement", "formats", "term", "grades"];

/** The item of which a column's own name is a value: 必修, 演習, 前期, or 2 under 配当年次. */
function tickedItem({ group, leaf }: Column, { lexicon, reader }: Readers): string | undefined {
  if (!leaf || leaf.length > 6 || lexicon.read(leaf).isDistinctive) return undefined;
  const named = mainItem(lexicon.read(group).meaning);
  return TICKED_ITEMS.find((key) =>
    key === named ? reader.item(key)!.read!(leaf, group) : reader.factsIn(leaf).has(key)
  );
}

/** Weekdays and periods stand in columns of their own. With several of each, only their places say which go together. */
function pairedSlots({ list, rows }: Group, pairs: readonly [Column, Column][]): Field | undefined {
  const lines = rows.flatMap((row) =>
    pairs.map((pair) => pair.map((column) => valueOf(cellOf(row, column), column)).join(" ").trim())
  );
  const [day, period] = pairs[0]!;
  const text = [...new Set(lines.filter(Boolean))].join("\n");
  return {
    label: `${day.label}・${period.label}`,
    text,
    place: list.placeOf(rows[0]!.index, day.index),
    item: "slots",
  };
}

function valueOf(cell: string, { item }: Column): string {
  const isCounted = item === "grades" || item === "slots" || item === "academicYear" || item === "code";
  // pandas writes whole numbers as 2.0 in a column that has a gap.
  const text = isCounted && item !== "code" ? cell.replace(/^(\d+)\.0$/, "$1").replace(RANGE_AS_DATE, "$1-$2") : cell;
  return text;
}

/** Gives the function that turns a course's rows of this list into fields. What holds for a whole list is worked out once. */
export function listFields(list: List, readers: Readers): (group: Group) => Field[] {
  const { reader } = readers;
  const counter = list.columns.find(({ role }) => role === "counter");
  const detail = detailItem(list, readers);
  const numbered = meetingColumns(list);
  const ticked = list.columns.map((column) => tickedItem(column, readers));
  const days = list.columns.filter(({ role }) => role === "day");
  const periods = list.columns.filter(({ role }) => role === "period");
  const pairs = days.length === periods.length ? days.map((day, i): [Column, Column] => [day, periods[i]!]) : [];
  const mayBeRequirement = list.columns.filter(({ item, wording }) =>
    item === "requirement" || !item && wording.meaning.items.has("requirement")
  );

  return (group) => {
    const { rows } = group;
    const table = counter
      ? meetingsTable(group, counter)
      : detail
      ? entriesTable(group, detail)
      : numbered.length
      ? meetingColumnsTable(group, numbered)
      : undefined;
    const slots = pairs.length && pairs.length * rows.length > 1 ? pairedSlots(group, pairs) : undefined;
    const taken = new Set([...table?.columns ?? [], ...slots ? pairs.flat() : []]);
    // A course that is required in one programme and elective in another is neither.
    const statuses = mayBeRequirement.map((column) =>
      reader.factsIn(cellOf(rows[0]!, column).slice(0, 60)).get("requirement")?.requirement
    );
    const isMixed = new Set(statuses.filter(Boolean)).size > 1;
    const fields: Field[] = [];
    const ticks = new Map<string, Field>();
    for (const column of list.columns) {
      if (taken.has(column)) continue;
      const first = rows.find((row) => cellOf(row, column));
      if (!first) continue;
      const isLong = !column.item || column.item === EXTRA || reader.isLong(column.item);
      const cells = rows.length === 1
        ? [cellOf(first, column)]
        : [...new Set(rows.map((row) => cellOf(row, column)))].filter(Boolean);
      const text = cells.map((cell) => cellText(valueOf(cell, column), isLong)).join(
        column.item === "room" ? ", " : "\n",
      );
      const place = list.placeOf(first.index, column.index);
      const item = isMixed && mayBeRequirement.includes(column) ? EXTRA : column.isSettled ? column.item ?? "" : "";
      const tick = ticked[column.index];
      if (tick && (TICK.test(text) || Number(text) > 0)) {
        const before = ticks.get(tick);
        ticks.set(
          tick,
          before
            ? { ...before, text: `${before.text}・${column.leaf}` }
            : { label: column.group || column.leaf, text: column.leaf, place, item: tick },
        );
        if (TICK.test(text)) continue;
      }
      fields.push({ label: column.label, text, place, item });
    }
    const lacks = (item: string) =>
      !columnsOf(list, item).some((column) => !ticked[column.index] && cellOf(rows[0]!, column));
    for (const field of [slots, table?.field]) if (field) fields.push(field);
    for (const field of ticks.values()) if (lacks(field.item)) fields.push(field);
    return fields;
  };
}
