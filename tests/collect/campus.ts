import { seededRandom, shuffle } from "../../lib/base/mod.ts";
import { syllabus } from "../web/site.ts";

const SUBJECTS = ["解析", "流体", "言語", "都市", "材料", "統計", "生命", "環境", "情報", "経済"];
const TOPICS = [
  "学園祭の報告",
  "研究成果",
  "受賞について",
  "公開講座",
  "授業料の納付",
  "科目等履修生の募集",
  "シラバスの入力について",
];

/**
 * The pages of a fictional university: syllabi under departments and paged lists, and other pages that link to each
 * other at random. With `opaque`, every URL is `/page?id=N` and every link says the same, so only trying tells.
 */
export function campus({ syllabi, others, opaque = false, seed = 1 }) {
  const random = seededRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const ids = shuffle(Array.from({ length: 2 * (syllabi + others) }, (_, i) => i), random);
  const node = (path, text) => ({
    path: opaque ? `/page?id=${ids.pop()}` : path,
    text: opaque ? "詳細" : text,
    children: [],
  });
  const times = (count, make) => Array.from({ length: Math.ceil(count) }, (_, i) => make(i));

  const education = node("/education/", "教育");
  const departments = times(syllabi / 200, (i) => node(`/education/d${i}/`, `${pick(SUBJECTS)}学科`));
  const lists = times(syllabi / 50, (i) => node(`/education/list?p=${i}`, "次へ"));
  const courses = times(
    syllabi,
    (i) => node(`/db/view?no=${i}`, `${pick(SUBJECTS)}${pick(["論", "と社会", "の世界"])}`),
  );
  education.children = departments;
  lists.forEach((list, i) => (i % 4 ? lists[i - 1] : departments[i / 4]).children.push(list));
  courses.forEach((course, i) => lists[Math.floor(i / 50)].children.push(course));

  const sections = ["news", "research", "about", "campus", "people"].map((name) => node(`/${name}/`, name));
  const rest = [...sections];
  while (rest.length < others - lists.length - departments.length - 2) {
    const page = node(`${pick(sections).path}${pick(["a", "b", "c"])}/${rest.length}.html`, pick(TOPICS));
    pick(random() < 0.1 ? sections : rest).children.push(page);
    rest.push(page);
  }
  for (const page of rest) page.children.push(pick(rest));

  const link = ({ path, text }) => `<li><a href="${path}">${text}</a>`;
  const menu = `<nav><ul>${[...sections, education].map(link).join("")}</ul></nav>`;
  const pages = {};
  for (const page of [{ path: "/", text: "大学", children: [] }, education, ...departments, ...lists, ...rest]) {
    pages[page.path] = `<html><body>${menu}<h1>${page.text}</h1><ul>${page.children.map(link).join("")}</ul>`;
  }
  courses.forEach(({ path }, i) =>
    pages[path] = syllabus({ code: `AB${1000 + i}`, title: `${pick(SUBJECTS)}学${i}`, more: menu })
  );
  return { pages, syllabusPaths: new Set(courses.map(({ path }) => path)) };
}

/** How many other pages were asked for before the last syllabus. */
export function detours(paths, syllabusPaths) {
  return paths.slice(0, paths.findLastIndex((path) => syllabusPaths.has(path))).filter((path) =>
    !syllabusPaths.has(path)
  ).length;
}
