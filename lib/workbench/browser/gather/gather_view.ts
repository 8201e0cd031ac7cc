import { type Answer, call, download } from "../call.ts";
import { dateTime, numeral, t } from "../language.ts";
import { currentRoute, go, linkTo, type Stage } from "../route.ts";
import { button, menu, tabs } from "../ui/controls.ts";
import { confirmLoss } from "../ui/dialog.ts";
import { div, fill, h, span } from "../ui/dom.ts";
import { toast } from "../ui/feedback.ts";
import { addShortcuts } from "../ui/keys.ts";
import { PageFrame } from "../ui/page_frame.ts";
import { pagedList } from "../ui/paged_list.ts";
import { cell, table } from "../ui/table.ts";
import { bookmarklet } from "./bookmarklet.ts";
import { queryPanel } from "./query_panel.ts";
import { methodChip, readingOf } from "./reading.ts";
import { ADDED_CHANNEL } from "./receive_view.ts";

const FORMATS = [["ttl", "Turtle"], ["jsonld", "JSON-LD"], ["nq", "N-Quads"], ["rdf", "RDF/XML"]] as const;

function howTo(): HTMLElement {
  const href = bookmarklet();
  const link = h("a", { className: "bookmarklet", href }, t("Shirabe に送る", "Send to Shirabe"));
  link.onclick = (event) => {
    event.preventDefault();
    navigator.clipboard.writeText(href).then(() =>
      toast(
        t(
          "アドレスをコピーしました。新しいブックマークの URL に貼り付けてください。",
          "Its address is copied. Paste it as the URL of a new bookmark.",
        ),
      )
    );
  };
  const steps = [
    [t("このボタンをブックマークバーへドラッグします。", "Drag this button to the bookmarks bar."), link],
    t(
      "集めたいページを表示して、そのブックマークを押します。ログインや検索の先のページでも使えます。",
      "Go to a page and press the bookmark. It works behind a login or a search form.",
    ),
    t(
      "開いた小窓で読み取った値を確かめて、追加します。",
      "Check the values in the small window that opens, and add the page.",
    ),
  ];
  const title = t("見ているページを集める", "Gather the pages that you browse");
  return div("empty", h("h2", {}, title), h("ol", { className: "steps" }, steps.map((step) => h("li", {}, step))));
}

function pageTable({ rows }: Answer<"gathered">, { parameters }: Stage): HTMLElement {
  return table(
    [t("タイトル", "Title"), t("アドレス", "Address"), t("読み方", "Read by"), t("収集日時", "Gathered")],
    rows.map((row) => [
      h(
        "td",
        { className: "title" },
        h("a", { className: "opens", href: linkTo("gather", { ...parameters, url: row.url }) }, row.title),
      ),
      cell(row.url, "muted"),
      h("td", {}, methodChip(row)),
      cell(dateTime(row.fetchedAt), "muted"),
    ]),
    "gathered",
  );
}

async function pageView({ main, parameters: { url = "", ...list }, signal }: Stage): Promise<void> {
  const page = await call("gatheredPage", { url });
  const frame = new PageFrame(t("収集したページ", "The gathered page"));
  async function remove() {
    const text = t("保存したページとその文が削除されます。", "The saved page and its statements are deleted.");
    if (
      !await confirmLoss(t("このページを削除しますか？", "Remove this page?"), { action: t("削除", "Remove"), text })
    ) return;
    await call("removePage", { url });
    go("gather", list);
  }
  const back = h("a", { className: "back", href: linkTo("gather", list) }, t("‹ 一覧", "‹ Pages"));
  frame.show(page.html);
  fill(
    main,
    div(
      "toolbar",
      back,
      h("h1", {}, page.title),
      methodChip(page),
      span("spacer"),
      button(t("削除", "Remove"), remove, { className: "danger" }),
    ),
    div(
      "split",
      h("aside", { className: "padded", tabIndex: 0 }, div("source muted", url), readingOf(page)),
      frame.element,
    ),
  );
  addShortcuts({ Escape: () => back.click() }, signal);
}

function collectionMenus(folder: string): HTMLElement[] {
  const openIn = (view: string) => () => call("open", { paths: [folder] }).then(() => go(view));
  async function readAgain() {
    await call("readAgain", {});
    toast(t("すべてのページを読み直しました", "Every page has been read again"));
    if (currentRoute().view === "gather") go("gather", currentRoute().parameters);
  }
  return [
    menu(t("これらのページを", "These pages"), [
      [t("「確認」で開く", "Open in Review"), openIn("review")],
      [t("「テンプレート」で開く", "Open in Templates"), openIn("templates")],
      [t("今のテンプレートと修正で読み直す", "Read again with today's templates and corrections"), readAgain],
    ]),
    menu(
      t("ダウンロード", "Download"),
      FORMATS.map(([format, name]) => [name, () => download("downloadStatements", { format })]),
    ),
  ];
}

/** The bookmarklet, the pages that it has brought, and queries over their statements. */
export async function gatherView(stage: Stage): Promise<void> {
  const { main, parameters, signal } = stage;
  if (parameters.url) return await pageView(stage);
  const { all, folder } = await call("gathered", {});
  const { tab } = parameters;
  const channel = new BroadcastChannel(ADDED_CHANNEL);
  channel.onmessage = () => tab === "query" && all || go("gather", all ? parameters : {});
  signal.addEventListener("abort", () => channel.close());
  if (!all) return void fill(main, howTo());

  const list = pagedList(stage, {
    load: (query) => call("gathered", query),
    draw: (page) => pageTable(page, stage),
    empty: howTo,
  });
  if (!tab) await list.refresh();
  const links = [
    [undefined, [t("ページ", "Pages"), span("count", numeral(all))]],
    ["query", t("問い合わせ", "Query")],
    ["bookmarklet", t("ブックマークレット", "Bookmarklet")],
  ] as const;
  const toolbar = div(
    "toolbar",
    h("h1", { title: folder }, t("コレクション", "Collection")),
    tabs(links.map(([own, label]) => ({ label, href: linkTo("gather", { tab: own }), isCurrent: own === tab }))),
    span("spacer"),
    !tab && list.search,
    collectionMenus(folder),
  );
  fill(main, toolbar, !tab ? [list.body, list.footer] : tab === "query" ? queryPanel() : howTo());
  main.querySelector<HTMLElement>(".opens")?.focus();
}
