import { type Course, ITEMS } from "../../course/mod.ts";
import { lettersOf, squeeze } from "../../text/mod.ts";
import type { Ignore } from "../diff/ignore.ts";

/** One item of a syllabus that changed. Without `before` it is new, and without `after` it is no longer stated. */
export interface ItemChange {
  /** A key of the course record, or a heading that no item stands for. */
  item: string;
  before?: unknown;
  after?: unknown;
  /** For a list, the entries that came and went. */
  added?: unknown[];
  removed?: unknown[];
}

export interface ItemComparison {
  ignore?: Ignore;
  /** The letters of each page, given if its markup was redone. A value may then be read differently without a change. */
  redesigned?: readonly [string, string];
}

/** Items that are worked out from others would only repeat their change. */
const KEYS = ITEMS.filter(({ kind }) => kind !== "derived").map(({ key }) => key);
/** These say when a page was written, not what. */
const DATE_STAMP = /(?:更新|作成|登録|出力|印刷)(?:年月)?日|最終更新|last (?:update|modifi)|updated/i;
const STAMPED_LINE = new RegExp(String.raw`\n?^.{0,12}(?:${DATE_STAMP.source}).{0,16}\d.{0,24}$`, "gim");

const textOf = (value: unknown) => typeof value === "string" ? value : JSON.stringify(value) ?? "";

function changeOf(item: string, stated: unknown[], { ignore }: ItemComparison): ItemChange | undefined {
  if (textOf(stated[0]) === textOf(stated[1])) return undefined;
  const strip = (text: string) => ignore?.strip(text) ?? text;
  const [before, after] = stated.map((value) =>
    typeof value === "string" ? strip(value).replace(STAMPED_LINE, "").trim() || undefined : value
  );
  const keyOf = (value: unknown) => squeeze(strip(textOf(value)));
  const values = { item, ...before !== undefined && { before }, ...after !== undefined && { after } };
  if (!Array.isArray(before ?? after)) return keyOf(before) === keyOf(after) ? undefined : values;
  const [a, b] = [before, after].map((list) => [list ?? []].flat()) as [unknown[], unknown[]];
  const without = (list: unknown[], others: unknown[]) => {
    const keys = new Set(["", ...others.map(keyOf)]);
    return list.filter((entry) => !keys.has(keyOf(entry)));
  };
  const [added, removed] = [without(b, a), without(a, b)];
  return added.length || removed.length ? { ...values, added, removed } : undefined;
}

/** Whether each side's text is on the other page too, so that only its reading differs. */
function isOnBothPages({ item, before, after }: ItemChange, courses: Course[], pages: readonly string[]): boolean {
  const isBare = [before, after].every((value) => value !== undefined && textOf(value).length < 8);
  return !isBare && [before, after].every((value, side) => {
    const source = courses[side]!.evidence?.[item]?.text ?? value ?? "";
    return [source].flat().flatMap((entry) => textOf(entry).split("\n"))
      .every((line) => pages[1 - side]!.includes(lettersOf(line)));
  });
}

/** What differs between two records of one course, other headings included. */
export function itemChanges(courses: [Course, Course], options: ItemComparison = {}): ItemChange[] {
  const { ignore, redesigned } = options;
  const headings = new Set(courses.flatMap(({ extra }) => Object.keys(extra ?? {})));
  const extraOf = ({ extra = {} }: Course, heading: string) =>
    Object.hasOwn(extra, heading) ? extra[heading] : undefined;
  return [
    ...KEYS.map((key) => changeOf(key, courses.map((course) => course[key]), options)),
    ...[...headings].filter((heading) => !DATE_STAMP.test(heading) && !ignore?.coversLine(heading))
      .map((heading) => changeOf(heading, courses.map((course) => extraOf(course, heading)), options)),
  ].filter((change): change is ItemChange => !!change && !(redesigned && isOnBothPages(change, courses, redesigned)));
}
