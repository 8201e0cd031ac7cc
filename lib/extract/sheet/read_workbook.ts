import type { Notice, Page } from "../../page/mod.ts";
import { sheetOrigin, sheetPage } from "../../page/sheet/sheet_page.ts";
import type { Sheet } from "../../table/sheet.ts";
import { detailItem } from "./detail_table.ts";
import { findLists } from "./find_lists.ts";
import { gatherRows } from "./gather_rows.ts";
import { joinLists } from "./join_lists.ts";
import { cellOf, columnsOf, type Field, type Group, type List, type Readers } from "./list.ts";
import { listFields } from "./list_fields.ts";
import { EXTRA } from "./row_candidates.ts";
import type { SheetCourse } from "./row_page.ts";

/** The sheet that comes with a blank form to show how it is filled in. */
const EXAMPLE = /[記入力作成載]{2}(?:例|見本|要領|方法)|^見本|^(?:サンプル|sample|example)$/i;

/** What the sheets of one file hold. */
export interface Workbook {
  /** The number of courses in its lists. */
  count: number;
  courses: Iterable<SheetCourse>;
  /** The sheets that are no lists, and may be forms. */
  pages: Iterable<Page>;
  skipped: Notice[];
}

/** A course's fields from all its lists, each once, and what its titles and sections add. */
function fieldsOf(groups: readonly Group[], readersOf: Map<List, (group: Group) => Field[]>): Field[] {
  const fields = groups.flatMap((group) => readersOf.get(group.list)!(group));
  const states = (item: string) =>
    fields.some((field) => field.item === item) ||
    groups.some(({ list, rows }) => columnsOf(list, item).some((column) => cellOf(rows[0]!, column)));
  for (const field of groups.flatMap(({ rows }) => rows[0]!.context)) {
    if (field.item === EXTRA || !states(field.item)) fields.push(field);
  }
  const isRepeat = (field: Field, at: number) =>
    fields.findIndex(({ label, text, item }) => label === field.label && item === field.item && text === field.text) <
      at;
  return groups.length === 1 && fields.length > 100 ? fields : fields.filter((field, at) => !isRepeat(field, at));
}

/** Finds the lists of courses in a file's sheets. Courses and pages are built only as they are taken. */
export function readWorkbook(all: readonly Sheet[], origin: Pick<Page, "id" | "source">, readers: Readers): Workbook {
  const filled = all.filter(({ rows }) => rows.length);
  const reasonToSkip = ({ isHidden, name }: Sheet) =>
    isHidden ? "it is a hidden sheet" : filled.length > 1 && EXAMPLE.test(name) ? "it is an example sheet" : undefined;
  const skipped = filled.flatMap((sheet) => {
    const reason = reasonToSkip(sheet);
    return reason ? [{ location: `${origin.source.location}#${sheet.name}`, reason }] : [];
  });
  const sheets = filled.filter((sheet) => !reasonToSkip(sheet)).map((sheet) => ({
    sheet,
    lists: findLists(sheet, readers),
  }));
  const lists = sheets.flatMap(({ lists }) => lists);
  const isDetail = (list: List) => !!detailItem(list, readers);
  const addsOnly = (list: List) =>
    Number(isDetail(list) || list.columns.some(({ role }) => role === "counter") || !columnsOf(list, "title").length);
  const joined = joinLists(
    lists.toSorted((a, b) => addsOnly(a) - addsOnly(b)).map((list) => gatherRows(list, isDetail(list))),
  );
  const readersOf = new Map(lists.map((list) => [list, listFields(list, readers)]));

  function* courses(): Generator<SheetCourse> {
    for (const groups of joined) {
      const { list, rows } = groups[0]!;
      const row = rows[0]!.index + 1;
      const id = `${origin.id}#${list.sheetName && `${list.sheetName}!`}${row}`;
      yield { id, source: { ...origin.source, row }, fields: fieldsOf(groups, readersOf) };
    }
  }
  function* pages(): Generator<Page> {
    for (const { sheet, lists } of sheets) if (!lists.length) yield sheetPage(sheet, sheetOrigin(sheet, origin));
  }
  return { count: joined.length, courses: courses(), pages: pages(), skipped };
}
