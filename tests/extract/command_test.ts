import { deepStrictEqual, match, strictEqual } from "node:assert";
import { readCourses } from "../../mod.ts";
import { scratch, task } from "../scratch.ts";
import { syllabus } from "./syllabus.ts";

Deno.test("extract writes the rest, lists the failure and exits 1, with paths from where the user stands", async () => {
  using folder = scratch({ "in/a.html": syllabus({ 備考: "=1+1", 船酔い: "軽い" }), "in/b.html": "" });
  const { code, stderr } = await task(["extract", "in", "--out", "out/courses.csv", "--institution", "架空海洋大学"], {
    cwd: folder.path,
  });
  strictEqual(code, 1);
  match(
    stderr,
    /1 course from 1 page; 0 skipped, 1 failed.*credits +100%.*1 {2}船酔い.*Cannot read "in.b\.html": it is empty/s,
  );
  match(folder.read("out/courses.csv"), /'=1\+1/);
  const [{ notes, institution }] = await readCourses(folder.at("out/courses.csv"));
  deepStrictEqual([notes, institution], ["=1+1", "架空海洋大学"]);
});

Deno.test("extract leaves an existing file alone when it finds nothing, and exits 2", async () => {
  using folder = scratch({ "index.html": "<h1>科目一覧</h1>", "out.jsonl": "kept" });
  const { code, stderr } = await task(["extract", "index.html", "--out", "out.jsonl"], { cwd: folder.path });
  deepStrictEqual([code, folder.read("out.jsonl"), Array.from(Deno.readDirSync(folder.path)).length], [2, "kept", 2]);
  match(stderr, /no course was found/);
});

Deno.test("extract takes its settings from a file, and writes to standard output", async () => {
  using folder = scratch({
    "a.html": syllabus({ 船酔い: "軽い" }),
    "settings.json": '{ "items": { "seasickness": ["船酔い"] } }',
  });
  const { code, stdout } = await task(["extract", "a.html", "--settings", "settings.json"], { cwd: folder.path });
  deepStrictEqual([code, JSON.parse(stdout).seasickness], [0, "軽い"]);
});

Deno.test("a wrong call exits 2, and --help gives an example", async () => {
  strictEqual((await task(["extract", "--workers", "none"])).code, 2);
  match((await task(["extract", "--help"])).stdout, /Example:\n {2}deno task extract /);
});
