import type { Answer } from "../call.ts";
import { counted, t } from "../language.ts";
import { emptyState } from "../ui/controls.ts";
import { type Child, div, h, span } from "../ui/dom.ts";
import { table } from "../ui/table.ts";

export type Trial = Answer<"tryTemplate">;
type TriedPage = Trial["pages"][0];

const violationsOf = (page: TriedPage, name: string) => page.violations.filter(({ statement }) => statement === name);

/** On how many pages a statement has a value, and on how many it breaks a constraint. */
export function tallyOf({ statements, pages }: Trial, index: number): Child {
  const { name, isBound } = statements[index]!;
  const filled = pages.filter(({ cells }) => cells[index]).length;
  const broken = pages.filter((page) => violationsOf(page, name).length).length;
  return span(
    "state",
    !!broken &&
      h(
        "span",
        { className: "count bad", title: t("制約違反のあるページ", "Pages that break a constraint") },
        `! ${broken}`,
      ),
    isBound && span(filled === pages.length ? "done" : "", `${filled}/${pages.length}`),
  );
}

export function verdictOf({ statements, pages }: Trial): Child {
  const broken = pages.filter(({ violations, error }) => violations.length || error).length;
  if (!statements.some(({ isBound }) => isBound)) return undefined;
  if (!broken) return span("done", t("✓ 制約違反はありません", "✓ No constraint fails"));
  const count = counted(broken, "ページ", "page");
  return span("bad", t(`${count}に制約違反があります`, `Constraints fail on ${count}`));
}

/** What the template extracts, a row for each page, with each broken constraint in its cell. */
export function resultsTable(
  { statements, pages }: Trial,
  { shown, selected, onShow }: { shown: string; selected?: string; onShow(page: string): unknown },
): HTMLElement {
  const columns = statements.map((statement, index) => ({ ...statement, index }))
    .filter(({ name, isBound }) => isBound || pages.some((page) => violationsOf(page, name).length));
  if (!columns.length) {
    return emptyState({
      title: t("まだ何も結び付けていません", "Nothing is bound yet"),
      text: t(
        "左で項目を選び、ページの値をクリックすると、各ページから取れる値がここに並びます。",
        "Choose a statement on the left and click its value on the page. What each page gives then appears here.",
      ),
    });
  }
  const classOf = (name: string) => name === selected ? "selected" : "";
  function rowOf(page: TriedPage) {
    const { location, name, cells, error } = page;
    // These belong to the page as a whole, such as too few records.
    const others = page.violations.filter(({ statement }) => !columns.some(({ name }) => name === statement));
    const problems = [error, ...others.map(({ statement, text }) => `${statement}: ${text}`)];
    const link = h(
      "button",
      { className: "opens plain", onclick: () => onShow(location) },
      name.split("/").at(-1) || name,
    );
    return h(
      "tr",
      { ariaCurrent: location === shown ? "true" : null },
      h("td", { title: location }, link, problems.map((text) => text && div("bad wraps", text))),
      columns.map(({ name, index }) =>
        h(
          "td",
          { className: classOf(name), title: cells[index] },
          cells[index],
          violationsOf(page, name).map(({ text }) => div("bad wraps", text)),
        )
      ),
    );
  }
  const heads = columns.map(({ name, label }) => h("th", { className: classOf(name) }, label));
  return table([t("ページ", "Page"), ...heads], pages.map(rowOf), "results");
}
