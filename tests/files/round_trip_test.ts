import { deepStrictEqual } from "node:assert";
import * as fc from "fast-check";
import { type Course, readRecordFile, writeCourses } from "../../lib/course/mod.ts";
import { anyCourses, anyText } from "./any_course.ts";
import { scratch, seeded } from "./helpers.ts";

async function roundTrip(courses: Course[], extension: string): Promise<Course[]> {
  using files = scratch();
  await writeCourses(courses, files.path(`courses.${extension}`));
  return await readRecordFile(files.path(`courses.${extension}`));
}

for (const extension of ["jsonl", "json", "xml", "parquet"]) {
  Deno.test(`records read back equal from .${extension}`, () =>
    fc.assert(
      fc.property(
        anyCourses(anyText),
        async (courses) => deepStrictEqual(await roundTrip(courses, extension), courses),
      ),
      seeded(30),
    ));
}

/** What docs/formats.md says that a spreadsheet leaves out: blank text, and the kind of a line break. */
function asInCells(record: object): object {
  return Object.fromEntries(
    Object.entries(record).flatMap(([key, value]) => {
      if (key === "source") return Object.keys(asInCells(value)).length ? [[key, asInCells(value)]] : [];
      if (typeof value !== "string") return [[key, value]];
      return value.trim() ? [[key, value.replace(/\r\n?/g, "\n")]] : [];
    }),
  );
}

for (const extension of ["csv", "tsv", "xlsx"]) {
  Deno.test(`records read back from .${extension} equal but for blank text and carriage returns`, () =>
    fc.assert(
      fc.property(
        anyCourses(anyText),
        async (courses) => deepStrictEqual(await roundTrip(courses, extension), courses.map(asInCells)),
      ),
      seeded(30),
    ));
}

Deno.test("text longer than a cell of Excel comes back whole, wherever it is cut", async () => {
  const courses = [
    { id: "a", plan: "あ".repeat(32_766) + "𠮷" + "x ".repeat(20_000) + "end" },
    { id: "b", plan: "\v".repeat(6000) + "end", title: "統計" },
    { id: "c", extra: { 備考: "い".repeat(40_000) } },
  ];
  deepStrictEqual(await roundTrip(courses, "xlsx"), courses);
});

Deno.test("values of an unforeseen shape are kept in every format", async () => {
  const courses = [
    {
      id: "a",
      source: "a catalogue",
      meetings: [{ number: 1, topic: "導入", date: "4/8" }],
      Title: "x",
      constructor: "y",
    },
    { id: "b", slots: [{ day: "Mon", room: "101" }] },
  ] as unknown as Course[];
  for (const extension of ["jsonl", "csv", "xlsx", "xml", "parquet"]) {
    deepStrictEqual(await roundTrip(courses, extension), courses, extension);
  }
});
