// Prints a labelled booklet of 300 sample courses with Chromium, to time and score: see docs/pdf.md.
import { join } from "node:path";
import { chromium } from "playwright-core";

const COURSES = 300;
const SAMPLE = new URL("../../data/sample/hekirei/", import.meta.url);

const [site] = Deno.args;
if (!site) throw new Error("Usage: print_booklet.ts FOLDER");

const labels = Deno.readTextFileSync(new URL("labels.jsonl", SAMPLE)).trim().split("\n").map((line) => JSON.parse(line))
  .filter(({ page, courses }) => page.startsWith("2026") && courses.length);

/** The sample's courses in turn, each time under a new code. */
const entries = Array.from({ length: COURSES }, (_, index) => {
  const { page, courses: [course] } = labels[index % labels.length];
  const code = course.code[0] + Math.floor(index / labels.length);
  const html = Deno.readTextFileSync(new URL(page, SAMPLE)).replaceAll(course.code[0], code);
  const [head, body] = html.replace(/<title>.*<\/title>/, "").split(/<\/?body[^>]*>/);
  return { head, body, course: { ...course, code: [code] } };
});

const rows = entries.map(({ course }, i) => `<tr><td>${course.code}<td>${course.title[0]}<td>${i * 2 + 9}`);
const parts = [
  "<h1>2026年度 講義要項</h1>",
  `<h2>目次</h2><table><tr><th>科目コード<th>科目名<th>ページ${rows.join("")}</table>`,
  ...entries.map(({ body }) => body),
];

await Deno.mkdir(join(site, "pages"), { recursive: true });
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
const tab = await browser.newPage({ javaScriptEnabled: false, offline: true });
await tab.setContent(entries[0]!.head + parts.map((part) => `<div style="break-after:page">${part}</div>`).join(""));
await tab.pdf({
  path: join(site, "pages", "booklet.pdf"),
  format: "A4",
  margin: { top: "20mm", bottom: "20mm", left: "12mm", right: "12mm" },
  printBackground: true,
  displayHeaderFooter: true,
  headerTemplate: '<div style="font-size:9px;margin:auto">2026年度 講義要項</div>',
  footerTemplate: '<div style="font-size:9px;margin:auto">- <span class="pageNumber"></span> -</div>',
});
await browser.close();
const courses = entries.map(({ course }) => course);
await Deno.writeTextFile(join(site, "labels.jsonl"), `${JSON.stringify({ page: "booklet.pdf", courses })}\n`);
