// Writes the benchmarks' inputs, made by recombining the fictional sample: inputs.ts FOLDER COURSES
import { join } from "node:path";
import { seededRandom, writeAtomically } from "../../lib/base/mod.ts";
import { itemNamed } from "../../lib/course/mod.ts";
import { formatCsv } from "../../lib/table/csv.ts";
import { classify, draftTemplate, extract, saveTemplate, writeCourses } from "../../mod.ts";
import { lines, makePdf } from "../pdf/make_pdf.ts";

const ITEMS = "title code instructors department grades term credits overview objectives plan grading textbooks".split(
  " ",
);
const COURSES_PER_DEPARTMENT = 100;
const DEPARTMENTS_PER_UNIVERSITY = 20;
/** A booklet has one course for this many of the other inputs. */
const COURSES_PER_PRINTED = 10;

/** Courses in two years. Each mixes three of the sample, and no sentence repeats, so that no cache flatters a time. */
function coursesOf(sample, count) {
  const random = seededRandom();
  const any = () => sample[Math.floor(random() * sample.length)];
  return Array.from({ length: count }, (_, index) => {
    const [main, number] = [any(), index >> 1];
    const department = Math.floor(number / (COURSES_PER_DEPARTMENT / 2));
    const distinct = (text = "") => text.replace(/(?=[。\n]|$)/g, ` ${index}`);
    return {
      ...main,
      id: `${index}.html`,
      institution: `第${Math.floor(department / DEPARTMENTS_PER_UNIVERSITY) + 1}架空大学`,
      department: `第${department + 1}学科`,
      programmes: undefined,
      academicYear: 2025 + index % 2,
      code: `AB${10_000 + number}`,
      title: `${main.title}${number}`,
      overview: distinct(`${main.overview ?? ""}${any().overview ?? ""}`),
      objectives: distinct(any().objectives),
      plan: distinct(main.plan),
      prerequisites: number % 5 ? `AB${9_999 + number}を修得していること。` : undefined,
    };
  });
}

const cellsOf = (course) => ITEMS.map((key) => [course[key] ?? ""].flat().join("、"));
const HEADINGS = ITEMS.map((key) => itemNamed(key).names.ja);

function pageOf(course) {
  const rows = cellsOf(course).map((text, i) =>
    `<tr><th>${HEADINGS[i]}</th><td>${text.replaceAll("<", "&lt;").replaceAll("\n", "<br>")}</td></tr>`
  );
  return `<!DOCTYPE html><meta charset="utf-8"><title>シラバス</title><table>${rows.join("\n")}</table>`;
}

const printedOf = (course) =>
  lines(
    40,
    40,
    cellsOf(course).flatMap((text, i) => [`【${HEADINGS[i]}】`, ...text.match(/.{1,48}/g)?.slice(0, 4) ?? []]),
  );

/** Writes every input that the features need, for `count` courses. */
async function writeInputs(folder, count) {
  const at = (name) => join(folder, name);
  const courses = coursesOf(await extract(), count);
  for (const name of ["pages", "revised"]) Deno.mkdirSync(at(name));
  for (const [index, course] of courses.entries()) {
    Deno.writeTextFileSync(at(`pages/${course.id}`), pageOf(course));
    Deno.writeTextFileSync(at(`revised/${course.id}`), pageOf(index % 10 ? course : { ...course, credits: 6 }));
  }
  const labels = courses.map(({ id, title, credits }) => ({ page: id, courses: [{ title: [title], credits }] }));
  await writeAtomically(at("labels.jsonl"), labels.map((label) => JSON.stringify(label) + "\n").join(""));
  await writeAtomically(at("list.csv"), formatCsv([HEADINGS, ...courses.map(cellsOf)]));
  await writeAtomically(at("booklet.pdf"), makePdf(courses.slice(0, count / COURSES_PER_PRINTED).map(printedOf)));
  await saveTemplate(await draftTemplate(at("pages")), at("template.xml"));
  await writeCourses(courses, at("courses.jsonl"));
  await writeCourses(await classify(courses), at("classified.jsonl"));
  for (const year of [2025, 2026]) {
    await writeCourses(courses.filter((course) => course.academicYear === year), at(`${year}.jsonl`));
  }
}

await writeInputs(Deno.args[0], Number(Deno.args[1]));
