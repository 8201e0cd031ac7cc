import { deepStrictEqual, strictEqual } from "node:assert";
import { extractLines, extractSheets, pick } from "./helpers.ts";

const MEETINGS = [{ number: 1, topic: "行列" }, { number: 2, topic: "階数" }, { number: 3, topic: "固有値" }];

Deno.test("rows that differ only in their slot are one course", async () => {
  const courses = await extractLines(
    "No,科目名,担当教員,曜日,時限,教室",
    "1,線形代数,青柳 望,月,1,101",
    "2,暗号理論,白石 環,火,2,102",
    "3,線形代数,青柳 望,木,3,103",
    "4,暗号理論,黒田 葵,水,2,102",
  );
  deepStrictEqual(pick(courses, "id", "slots", "room"), [
    ["list.csv#2", [{ day: "Mon", period: 1 }, { day: "Thu", period: 3 }], "101, 103"],
    ["list.csv#3", [{ day: "Tue", period: 2 }], "102"],
    ["list.csv#5", [{ day: "Wed", period: 2 }], "102"],
  ]);
});

Deno.test("rows of one code that differ only in their teacher are one course, but two classes are not", async () => {
  const courses = await extractLines(
    "科目番号,科目名,担当教員,職名,曜日時限",
    "JS101,線形代数,青柳 望,教授,月1",
    "JS101,線形代数,白石 環,講師,月1",
    "EN101,英語演習,黒田 葵,講師,火1",
    "EN101,英語演習,緑川 蓮,講師,水2",
  );
  deepStrictEqual(pick(courses, "instructors"), [[["青柳 望", "白石 環"]], [["黒田 葵"]], [["緑川 蓮"]]]);
});

Deno.test("identical rows stay separate records", async () => {
  strictEqual((await extractLines("科目名,単位数", "線形代数,2", "線形代数,2")).length, 2);
});

Deno.test("one row per meeting gives a plan, whether the course is repeated, left blank or merged", async () => {
  const rows = (again: string) => [
    "科目コード|科目名|単位数|回|テーマ|担当教員",
    "JS101|線形代数|2|1|行列|青柳 望",
    `${again}|2|階数|白石 環`,
    `${again}|3|固有値|青柳 望`,
    "JS102|暗号理論|1|1|剰余|黒田 葵",
  ];
  const sheets = [
    { name: "a", rows: rows("JS101|線形代数|2") },
    { name: "a", rows: rows("||") },
    { name: "a", rows: rows("||"), merges: ["A2:A4", "B2:B4", "C2:C4"] },
  ];
  for (const sheet of sheets) {
    deepStrictEqual(pick(await extractSheets(sheet), "title", "credits", "instructors", "plan"), [
      ["線形代数", 2, ["青柳 望", "白石 環"], "1\t行列\n2\t階数\n3\t固有値"],
      ["暗号理論", 1, ["黒田 葵"], "1\t剰余"],
    ]);
  }
});

Deno.test("one column per meeting gives a plan", async () => {
  const [course] = await extractLines("科目名,単位数,第1回,第2回,第3回,第4回", "線形代数,2,行列,階数,固有値,");
  deepStrictEqual([course!.meetings, course!.extra], [MEETINGS, undefined]);
});

Deno.test("numbered days and periods are paired by their places", async () => {
  const [course] = await extractLines("科目名,曜日1,時限1,曜日2,時限2", "線形代数,月,1,木,3");
  deepStrictEqual(course!.slots, [{ day: "Mon", period: 1 }, { day: "Thu", period: 3 }]);
});

Deno.test("sheets that describe the same courses are joined on their codes", async () => {
  const courses = await extractSheets(
    { name: "授業計画", rows: ["科目コード|回|内容", "JS101|1|行列", "JS101|2|階数", "JS101|3|固有値"] },
    { name: "基本", rows: ["科目コード|科目名|単位数", "JS101|線形代数|2", "JS102|暗号理論|1"] },
    { name: "本文", rows: ["科目コード|科目名|授業の概要", "JS102|暗号理論|鍵を学ぶ。", "JS103|熱力学|熱を学ぶ。"] },
    { name: "参考書", rows: ["科目コード|書名|著者", "JS101|行列入門|青柳 望", "JS101|行列演習|白石 環"] },
  );
  deepStrictEqual(pick(courses, "id", "credits", "overview", "meetings"), [
    ["book.xlsx#基本!2", 2, undefined, MEETINGS],
    ["book.xlsx#基本!3", 1, "鍵を学ぶ。", undefined],
    ["book.xlsx#本文!3", undefined, "熱を学ぶ。", undefined],
  ]);
  deepStrictEqual(courses[0]!.books, [{ title: "行列入門", role: "reference" }, {
    title: "行列演習",
    role: "reference",
  }]);
  strictEqual(courses[1]!.evidence!.overview!.at, "本文!C2");
});

Deno.test("a course copied to a second sheet is one course, but not in another year's sheet", async () => {
  const rows = ["科目コード|科目名|単位数", "JS101|線形代数|2"];
  const copied = await extractSheets({ name: "全体", rows }, { name: "前期", rows });
  deepStrictEqual(pick(copied, "code", "term"), [["JS101", "前期"]]);
  deepStrictEqual(pick(await extractSheets({ name: "R7", rows }, { name: "2026", rows }), "academicYear"), [[2025], [
    2026,
  ]]);
});

Deno.test("a row that lacks its title but has its own credits and text is not joined to the course above", async () => {
  const courses = await extractLines(
    "科目名,単位数,授業の概要\n海洋学,2,海を学ぶ。\n,2,空を学ぶ。\n航海法,2,船を学ぶ。",
  );
  deepStrictEqual(pick(courses, "title", "overview"), [["海洋学", "海を学ぶ。"], ["航海法", "船を学ぶ。"]]);
  deepStrictEqual(courses.summary.skipped.length, 1);
});
