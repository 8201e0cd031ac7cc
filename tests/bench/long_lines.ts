// Gives every reader of text one very long line of each kind that makes patterns backtrack, and lists the slow ones:
//   deno run -A tests/bench/long_lines.ts [CHARACTERS] [READER]
import * as shirabe from "../../mod.ts";
import { scratch } from "../scratch.ts";

const LENGTH = Number(Deno.args[0] ?? 100_000);
/** Far more than a pass over the text takes, and far less than a pass from every place in it. */
const SLOW_MS = LENGTH / 150;
const UNITS = [
  ...[" ", "\u3000", "\t", "\n"],
  ..."a A 1 １ ア あ 学 ( （ 【 「 『 [ - . , 、 ・ / : ： % & < \" ' \\ @ | ー 年 月 第 a1 1, 1- 1. 学部 a@ (a) 第1回 と同一 ISBN1"
    .split(" "),
  ...["a ", "A a", "1 ", "学 ", ", ", "学：", "a\t", "1\t", "1/1 ", "内容：", "大学 "],
];
const HEADINGS = shirabe.ITEMS.filter(({ read }) => read).map(({ names }) => names.ja);
const TEXTS = ["title", "overview", "objectives", "plan", "grading", "textbooks", "prerequisites", "notes"];

const sample = (await shirabe.classify(await shirabe.extract())).slice(20, 70);
const among = (
  line,
) => [...sample, { ...sample[0], id: "long", code: "X1", ...Object.fromEntries(TEXTS.map((key) => [key, line])) }];
const escaped = (line) => line.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const pageOf = (line) =>
  `<title>${escaped(line)}</title><h1>${escaped(line)}</h1><p>${escaped(line)}<table>` +
  HEADINGS.map((heading) => `<tr><th>${heading}<td><pre>${escaped(line)}</pre>`).join("") + "</table>";
using folder = scratch();
const written = (name, text) => (Deno.writeTextFileSync(folder.at(name), text), folder.at(name));
const quoted = (line) => `"${line.replaceAll('"', '""')}"`;

const READERS = {
  html: (line) => shirabe.extract(pageOf(line)),
  markup: (line) => shirabe.extract(`<p class="${line}" style="${line}">科目名：海洋学<a href="${line}">${line}`),
  text: (line) =>
    shirabe.extract(written("a.txt", `${line}\n${HEADINGS.map((name) => `【${name}】${line}`).join("\n")}`)),
  list: (line) => shirabe.extract(written("a.csv", `${HEADINGS}\n${HEADINGS.map(() => quoted(line))}\n`)),
  classify: (line) => shirabe.classify(among(line)),
  cs2023: (line) => shirabe.classify(among(line), { scheme: "cs2023" }),
  match: (line) => shirabe.match(among(line), sample),
  terms: (line) => shirabe.termFrequencies(among(line)),
  compare: (line) => shirabe.compare(among(line)).profile,
  prerequisites: (line) => shirabe.prerequisiteGraph(among(line)),
  practice: (line) => [shirabe.assignedBooks(among(line)), shirabe.gradingMix(among(line))],
  rdf: (line) => shirabe.toRdf(among(line).slice(-1)),
  csv: (line) => shirabe.writeCourses(among(line).slice(-1), folder.at("b.csv")),
  table: (line) => Promise.all(["md", "tex"].map((kind) => shirabe.table([{ line }]).save(folder.at(`a.${kind}`)))),
  diff: (line) =>
    shirabe.diff(written("old.html", `<p>${escaped(line)}`), written("new.html", `<p>x${escaped(line)}y`)),
};

await shirabe.termFrequencies(sample);
for (const [name, read] of Object.entries(READERS)) {
  if (!new RegExp(Deno.args[1] ?? "").test(name)) continue;
  const slow = [];
  for (const unit of UNITS) {
    const start = performance.now();
    try {
      await read(`学${unit.repeat(LENGTH / unit.length)}x`);
    } catch (error) {
      if (!(error instanceof shirabe.ShirabeError)) slow.push(`${JSON.stringify(unit)} threw ${error}`);
    }
    const took = performance.now() - start;
    if (took > SLOW_MS) slow.push(`${JSON.stringify(unit)} ${(took / 1000).toFixed(1)} s`);
  }
  console.log(`${name}: ${slow.join(", ") || "none is slow"}`);
}
