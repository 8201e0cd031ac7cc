import type { Status } from "../../review/opened.ts";
import { type Answer, call, download, type Input } from "../call.ts";
import { numeral, t } from "../language.ts";
import { nameOf } from "../opened.ts";
import { linkTo, type Parameters, type Stage } from "../route.ts";
import { button, emptyState, menu, tabs } from "../ui/controls.ts";
import { div, fill, h, span } from "../ui/dom.ts";
import { type PagedList, pagedList } from "../ui/paged_list.ts";
import { cell, table } from "../ui/table.ts";
import { confidenceBar } from "./confidence.ts";

const FORMATS = [["csv", "CSV"], ["xlsx", "Excel"], ["jsonl", "JSON Lines"]] as const;
const UNTITLED = t("（科目名なし）", "(no title)");

function recordLink(title: string | undefined, parameters: Parameters): HTMLElement {
  const link = h("a", { className: "opens", href: linkTo("review", parameters) }, title || UNTITLED);
  link.dataset.id = parameters.id;
  return h("td", { className: "title", title }, link);
}

function recordList(stage: Stage, opening: string): PagedList {
  const { parameters } = stage;
  const onlyCorrected = parameters.tab === "corrected";
  function sortingHead(name: string, sort?: string): HTMLElement {
    const isCurrent = parameters.sort === sort;
    const reversed = isCurrent && !parameters.reversed ? "1" : undefined;
    const ariaSort = isCurrent ? reversed ? "ascending" : "descending" : null;
    return h(
      "th",
      { ariaSort, className: sort && `by-${sort}` },
      button(name, () => list.refresh({ sort, reversed }), { className: "plain" }),
    );
  }
  const rowOf = ({ id, cells: [title, ...cells], confidence, doubt, corrected }: Answer<"records">["rows"][0]) => [
    h(
      "td",
      {},
      confidenceBar(confidence),
      !!corrected && h("span", { className: "done", title: t("修正あり", "Corrected") }, "✓"),
    ),
    h("td", { title: doubt?.text }, doubt && [span("muted", doubt.name), " ", doubt.text]),
    recordLink(title, { ...parameters, id }),
    cells.map((text, at) => cell(text, at === cells.length - 1 ? "muted" : "")),
  ];
  const list = pagedList(stage, {
    load(query) {
      const sort = parameters.sort as Input<"records">["sort"];
      return call("records", { ...query, opening, sort, reversed: !!parameters.reversed, onlyCorrected });
    },
    draw: ({ columns, rows }) =>
      table(
        [
          sortingHead(t("確信度", "Confidence")),
          t("最も不確かな値", "Least certain value"),
          ...columns.map(({ key, name }) => sortingHead(name, key)),
        ],
        rows.map(rowOf),
        "records",
      ),
    empty: () =>
      emptyState(
        onlyCorrected
          ? {
            title: t("修正はまだありません", "No corrections yet"),
            text: t(
              "レコードを開き、項目を選んで直すと、ここに並びます。",
              "Open a record and correct a value, and it is listed here.",
            ),
          }
          : {
            title: t("科目が見つかりませんでした", "No course was found"),
            text: t(
              "理由は「レコードのないファイル」にあります。シラバス以外のページにはテンプレートを使ってください。",
              "“Files without a record” says why. For pages that are not syllabi, use Templates.",
            ),
          },
      ),
  });
  return list;
}

function doubtList(stage: Stage, opening: string): PagedList {
  const heads = [t("確信度", "Confidence"), t("項目", "Item"), t("値", "Value"), t("見出し", "Under the heading")];
  return pagedList(stage, {
    load: (query) => call("doubts", { ...query, opening }),
    draw: ({ rows }) =>
      table(
        [...heads, t("科目名", "Title"), h("th", { className: "number" }, t("同様の件数", "Read alike"))],
        rows.map(({ id, item, title, confidence, name, text, heading, alike }) => [
          h("td", {}, confidenceBar(confidence)),
          [cell(name), cell(text), cell(heading, "muted")],
          recordLink(title, { ...stage.parameters, id, item }),
          cell(numeral(alike), "number"),
        ]),
        "doubts",
      ),
    empty: () => emptyState({ title: t("不確かな値はありません", "No value is in doubt") }),
  });
}

function unreadList(stage: Stage, opening: string): PagedList {
  return pagedList(stage, {
    load: (query) => call("unread", { ...query, opening }),
    draw: ({ rows }) =>
      table(
        [t("ファイル", "File"), t("理由", "Reason")],
        rows.map((
          { location, reason, hasFailed },
        ) => [cell(location, "wraps"), cell(reason, hasFailed ? "wraps bad" : "wraps muted")]),
      ),
    empty: () => emptyState({ title: t("すべてのファイルからレコードが得られました", "Every file gave a record") }),
  });
}

/** The records of what is open, the least certain first. */
export async function tableView(stage: Stage, status: Status): Promise<void> {
  const { main, parameters } = stage;
  const { opening } = status;
  const { from } = parameters;
  delete parameters.from;
  const listOf = parameters.tab === "doubts" ? doubtList : parameters.tab === "unread" ? unreadList : recordList;
  const list = listOf(stage, opening);
  const [counts] = await Promise.all([call("counts", { opening }), list.refresh()]);
  const tabTo = (tab: string | undefined, name: string, count?: HTMLElement) => (
    { label: [name, count], href: linkTo("review", { tab }), isCurrent: parameters.tab === tab }
  );
  const toolbar = div(
    "toolbar",
    h("h1", { title: status.paths.join("\n") }, nameOf(status)),
    tabs([
      tabTo(undefined, t("レコード", "Records"), span("count", numeral(counts.records))),
      tabTo("doubts", t("確かめたい値", "Values to check")),
      tabTo("corrected", t("修正済み", "Corrected"), span("count", numeral(counts.corrected))),
      tabTo(
        "unread",
        t("レコードのないファイル", "Files without a record"),
        span(counts.failed ? "count bad" : "count", numeral(counts.unread)),
      ),
    ]),
    span("spacer"),
    list.search,
    !!counts.records && menu(
      t("ダウンロード", "Download"),
      FORMATS.map(([format, name]) => [name, () => download("downloadRecords", { opening, format })]),
    ),
  );
  fill(main, toolbar, list.body, list.footer);
  const rows = [...main.querySelectorAll<HTMLElement>(".opens")];
  (rows.find(({ dataset }) => dataset.id === from) ?? rows[0])?.focus();
}
