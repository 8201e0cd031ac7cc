import type { GraphCourse, Subgraph } from "../../analyze/prerequisites/mod.ts";
import type { Names } from "../../base/mod.ts";

export interface TreeColumn {
  name: Names;
  courses: GraphCourse[];
}

type Placing = (course: GraphCourse) => { order: number; name: Names };

const UNSTATED = { order: Infinity, name: { ja: "年次不明", en: "No year" } };

const byYear: Placing = ({ grade }) =>
  grade === undefined ? UNSTATED : { order: grade, name: { ja: `${grade}年`, en: `Year ${grade}` } };

const byHalfYear: Placing = ({ grade, semester }) => {
  if (grade === undefined) return UNSTATED;
  const [half, ja, en] = semester === "second" ? [0.5, "後期", "2nd"] : [0, "前期", "1st"];
  return { order: grade + half, name: { ja: `${grade}年${ja}`, en: `Year ${grade}, ${en} half` } };
};

/** By the step in a chain, so many steps to a column. A course without prerequisites stands just before its sequels. */
function byStep({ links }: Subgraph, stride: number): Placing {
  return (course) => {
    const sequels = links.filter(({ from, kind }) => from === course && kind === "prerequisite").map(({ to }) =>
      to.step
    );
    const step = course.step === 1 && sequels.length ? Math.max(1, Math.min(...sequels) - 1) : course.step;
    const order = Math.ceil(step / stride);
    const range = stride > 1 ? `${(order - 1) * stride + 1}–${order * stride}` : order;
    return { order, name: { ja: `第${range}段階`, en: `Step ${range}` } };
  };
}

/** The finest columns of which no more than `most` are needed: half-years, years or, without years of study, steps. */
export function treeColumns(graph: Subgraph, most: number): TreeColumn[] {
  const { courses } = graph;
  const mostHave = (key: "grade" | "semester") => courses.filter((course) => course[key]).length >= courses.length / 2;
  const stride = Math.ceil(Math.max(...courses.map(({ step }) => step)) / most);
  const placings = !mostHave("grade")
    ? [byStep(graph, stride)]
    : mostHave("semester")
    ? [byHalfYear, byYear]
    : [byYear];
  const tried = placings.map((place) =>
    [...Map.groupBy(courses, (course) => place(course).order)].sort(([a], [b]) => a - b)
      .map(([, own]) => ({ name: place(own[0]!).name, courses: own }))
  );
  return tried.find(({ length }) => length <= most) ?? tried.at(-1)!;
}
