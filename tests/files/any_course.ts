import * as fc from "fast-check";
import type { Course } from "../../lib/course/mod.ts";
import { entryType, type FieldType, isAnyObject, RECORD_FIELDS } from "../../lib/course/schema/record_fields.ts";

/** What formats are apt to mangle: separators, markup, escapes, formulas, and text that looks like something else. */
const AWKWARD = [
  ...`, ; ； " ' \\ < > & ]]> &amp; _x000B_ _x = + - @ [ { ["a"] 0123 1E10 3-4 6.10 true NaN 髙 𠮷 Ⅱ ｶﾅ`.split(" "),
  ...[
    " ",
    "\u3000",
    "\t",
    "\n",
    "\r",
    "\r\n",
    "\v",
    "\x07",
    "\x1b",
    "\x85",
    "\u2028",
    "\uFEFF",
    "\uFFFD",
    "\uFFFF",
    "sep=;",
  ],
];

export const anyText = fc.array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "grapheme", maxLength: 3 })), {
  maxLength: 5,
}).map((parts) => parts.join(""));

const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value));

function anyOf(type: FieldType, text: fc.Arbitrary<string>): fc.Arbitrary<unknown> {
  const { of, among, list, map } = type;
  if (list) return fc.array(anyOf(entryType(type), text), { maxLength: 3 });
  if (map) return fc.dictionary(text, anyOf(entryType(type), text), { maxKeys: 3 });
  if (among) return fc.constantFrom(...among);
  if (of === "text") return text;
  if (of === "integer") return fc.integer({ min: -3, max: 3000 });
  if (of === "number") return fc.integer({ min: 0, max: 4000 }).map((hundredths) => hundredths / 100);
  if (of === "boolean") return fc.boolean();
  if (isAnyObject(type)) return fc.dictionary(text, fc.oneof(text, fc.nat(), fc.constant(null)), { maxKeys: 3 });
  const fields = Object.entries(of);
  return fc.record(Object.fromEntries(fields.map(([key, field]) => [key, anyOf(field, text)])), {
    requiredKeys: fields.filter(([, field]) => field.required).map(([key]) => key),
  });
}

/** Records with any of the built-in keys and some of the user's own, whose texts come from `text`. */
export function anyCourses(text: fc.Arbitrary<string>): fc.Arbitrary<Course[]> {
  const fields = RECORD_FIELDS.filter(({ key }) => key !== "recordVersion").map((
    { key, type },
  ) => [key, anyOf(type, text)]);
  const course = fc.record<Record<string, unknown>, string>({
    ...Object.fromEntries(fields),
    id: text.map((own) => `a${own}`),
    受講者数: fc.nat(),
    memo: text.map((own) => `memo ${own}`),
    tags: fc.array(text, { maxLength: 2 }),
    scores: fc.dictionary(text, fc.nat(), { maxKeys: 2 }),
  }, { requiredKeys: ["id"] });
  return fc.array(course, { maxLength: 4 }).map((courses) => plain(courses) as Course[]);
}
