import type { Paged } from "../../server/paging.ts";
import { counted, t } from "../language.ts";
import { type Parameters, remember, type Stage } from "../route.ts";
import { emptyState, keyHints } from "./controls.ts";
import { type Child, div, fill, h, span } from "./dom.ts";
import { addShortcuts, onKeys } from "./keys.ts";
import { pager } from "./table.ts";
import { afterPause, latestOnly } from "./timing.ts";

export interface PagedList {
  search: HTMLInputElement;
  body: HTMLElement;
  footer: HTMLElement;
  /** Loads it again, from its first page if the view's parameters are changed. */
  refresh(changes?: Parameters): Promise<void>;
}

interface Source<Page> {
  load(query: { search: string; page: number }): Promise<Page>;
  draw(page: Page): Child;
  /** What it shows when it has no rows, and no search is to blame. */
  empty(): Child;
}

/** A long list that the server searches and gives out a page at a time. Its place is kept in the address. */
export function pagedList<Page extends Paged<unknown>>(stage: Stage, { load, draw, empty }: Source<Page>): PagedList {
  const { parameters, signal } = stage;
  const [body, footer, latest] = [div("list"), h("footer"), latestOnly()];
  const label = t("検索", "Search");
  const search = h("input", { type: "search", placeholder: label, ariaLabel: label, value: parameters.search ?? "" });
  const firstRow = () => body.querySelector<HTMLElement>(".opens");
  const hints = keyHints([["↑ ↓", t("移動", "move")], ["Enter", t("開く", "open")], ["/", t("検索", "search")]]);

  async function refresh(changes?: Parameters): Promise<void> {
    if (changes) remember(stage, { page: undefined, ...changes });
    const page = await latest(load({ search: parameters.search ?? "", page: Number(parameters.page) || 1 }));
    if (!page) return;
    const hadFocus = body.contains(document.activeElement) || footer.contains(document.activeElement);
    const noMatch = {
      title: t("該当するものがありません", "Nothing matches"),
      text: t("別の語で検索してください。", "Try other words."),
    };
    fill(body, page.total ? draw(page) : parameters.search ? emptyState(noMatch) : empty());
    const count = span("muted", counted(page.total, "件", "row"));
    fill(footer, firstRow() && hints, span("spacer"), count, pager(page, (page) => refresh({ page: `${page}` })));
    footer.hidden = !page.total;
    if (hadFocus) firstRow()?.focus();
  }

  search.oninput = afterPause(() => refresh({ search: search.value }));
  search.onkeydown = onKeys({ ArrowDown: () => firstRow()?.focus() });
  addShortcuts({ "/": () => search.focus() }, signal);
  return { search, body, footer, refresh };
}
