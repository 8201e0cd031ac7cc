import { z } from "zod";
import { itemNamed, ITEMS, writeCourses } from "../../course/mod.ts";
import { action } from "../server/action.ts";
import { download } from "../server/download.ts";
import { PAGING } from "../server/paging.ts";
import { Refusal } from "../server/refusal.ts";
import { correct } from "./correct.ts";
import { isCorrected } from "./entry.ts";
import { COLUMNS, listDoubts, listRecords, listUnread } from "./list_records.ts";
import { showRecord } from "./show_record.ts";
import { editableText, entryTexts, isEditable, pickedValue, typedValue } from "./typed_value.ts";

const opening = z.string();
const LIST = { opening, ...PAGING };
const RECORD = { opening, id: z.string() };
const item = z.enum(ITEMS.filter(isEditable).map(({ key }) => key)).transform((key) => itemNamed(key)!);

export const REVIEW_ACTIONS = {
  counts: action({ opening }, ({ opening }, { bench }) => {
    const { entries, unread } = bench.opened(opening);
    const corrected = entries.values().reduce((count, { corrected }) => count + Math.sign(corrected), 0);
    return { records: entries.size, corrected, unread: unread.length, failed: unread.some((file) => file.hasFailed) };
  }),

  records: action(
    { ...LIST, sort: z.enum(COLUMNS).optional(), reversed: z.boolean().optional(), onlyCorrected: z.boolean() },
    (query, { bench, lang }) => listRecords(bench.opened(query.opening), { ...query, lang }),
  ),
  doubts: action(LIST, (query, { bench, lang }) => listDoubts(bench.opened(query.opening), { ...query, lang })),
  unread: action(LIST, (query, { bench, lang }) => listUnread(bench.opened(query.opening), { ...query, lang })),

  record: action(RECORD, ({ opening, id }, { bench, lang }) => {
    const opened = bench.opened(opening);
    return showRecord(opened.entry(id), opened, lang);
  }),

  /** What a text would be saved as, and how to write that in the box. */
  readValue: action({ item, text: z.string(), isPicked: z.boolean() }, ({ item, text, isPicked }, { lang }) => {
    const value = (isPicked ? pickedValue : typedValue)(text, item);
    return { entries: entryTexts(value, item, lang), editable: editableText(value, item, lang) };
  }),

  /** A `text` of `null` says that the page does not state the item. */
  correct: action(
    {
      ...RECORD,
      item,
      text: z.string().nullable(),
      pick: z.object({ text: z.string(), before: z.string() }).optional(),
    },
    async ({ opening, id, item, text, pick }, { bench }) => {
      const opened = bench.opened(opening);
      const entry = opened.entry(id);
      const value = text === null ? null : typedValue(text, item);
      if (value === undefined) {
        throw new Refusal({
          ja: `「${text}」は${item.names.ja}として読み取れません。`,
          en: `"${text}" cannot be read as a value of ${item.names.en}.`,
        });
      }
      await correct(entry.course, { [item.key]: value }, opened);
      if (pick) (entry.picks ??= new Map()).set(item.key, pick);
      else entry.picks?.delete(item.key);
    },
  ),

  /** Saves every value that was read from the page as right. */
  confirm: action(RECORD, ({ opening, id }, { bench }) => {
    const opened = bench.opened(opening);
    const { course } = opened.entry(id);
    const read = Object.keys(course.evidence ?? {}).filter((key) => course[key] !== undefined);
    return correct(course, Object.fromEntries(read.map((key) => [key, course[key]])), opened);
  }),

  /** Withdraws the correction of one item, or of all. */
  withdraw: action({ ...RECORD, item: item.optional() }, ({ opening, id, item }, { bench }) => {
    const opened = bench.opened(opening);
    const { course } = opened.entry(id);
    const keys = item ? [item.key] : Object.keys(course.evidence ?? {}).filter((key) => isCorrected(course, key));
    return correct(course, Object.fromEntries(keys.map((key) => [key, undefined])), opened);
  }),

  downloadRecords: action({ opening, format: z.enum(["csv", "xlsx", "jsonl"]) }, ({ opening, format }, { bench }) => {
    const courses = Array.from(bench.opened(opening).entries.values(), ({ course }) => course);
    return download(`courses.${format}`, (path) => writeCourses(courses, path));
  }),
};
