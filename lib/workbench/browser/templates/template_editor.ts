import { call } from "../call.ts";
import { counted, t } from "../language.ts";
import { go, remember, type Stage } from "../route.ts";
import { button, keyHints, pathText, PRIMARY, select } from "../ui/controls.ts";
import { confirmLoss } from "../ui/dialog.ts";
import { div, fill, h, span } from "../ui/dom.ts";
import { messageOf, toast } from "../ui/feedback.ts";
import { addShortcuts } from "../ui/keys.ts";
import { PageFrame } from "../ui/page_frame.ts";
import type { Picked } from "../ui/picker.ts";
import { stepper } from "../ui/table.ts";
import { latestOnly } from "../ui/timing.ts";
import { saveDialog } from "./dialogs.ts";
import { type Draft, keepDraft } from "./draft.ts";
import { Editing } from "./editing.ts";
import { resultsTable, verdictOf } from "./results.ts";
import { siteChoice, type SitePages } from "./site_choice.ts";
import { StatementList } from "./statement_list.ts";

const NUMBER_ATTRIBUTE = "data-shirabe-node";
const COUNTS = [20, 100, 500];
const HINTS = [
  [t("クリック", "Click"), t("値を結び付ける", "bind a value")],
  [t("ドラッグ", "Drag"), t("一部だけ", "only a part")],
  ["Shift", t("を押しながらで2つ目の値", "a second value of a list")],
  ["J K", t("次・前のページ", "next, previous page")],
] as const;

/** A template's statements beside a page to pick from, over what the site's pages give. */
export class TemplateEditor {
  readonly #editing: Editing;
  readonly #list: StatementList;
  readonly #frame = new PageFrame(t("値を選ぶページ", "The page to pick from"), (picked) => this.#bind(picked));
  readonly #parts = { name: div("row"), place: div("row"), verdict: span(""), results: div("list"), saved: div("row") };
  readonly #undo = button(t("元に戻す", "Undo"), () => this.#editing.undo().then(() => this.#redraw()));
  readonly #latest = latestOnly();
  /** The page that is wanted, and the one that the frame holds. */
  #page = "";
  #framed = "";
  readonly #stage: Stage;
  readonly #pages: SitePages & { draft: Draft };

  constructor(stage: Stage, pages: SitePages & { draft: Draft }) {
    this.#stage = stage;
    this.#pages = pages;
    this.#editing = new Editing(pages.draft, pages);
    this.#list = new StatementList(this.#editing, {
      onChange: () => this.#show(this.#page),
      onSelect: () => this.#emphasise(),
      pickByKeyboard: () => this.#frame.focus(),
    });
  }

  async start(): Promise<void> {
    const { main, parameters, signal } = this.#stage;
    const { name, place, verdict, results, saved } = this.#parts;
    const close = button(t("‹ テンプレート", "‹ Templates"), () => this.#close(), { className: "plain back" });
    const save = button(t("保存…", "Save…"), () => this.#save(), PRIMARY);
    const toolbar = div("toolbar", close, name, span("spacer"), siteChoice(this.#pages), place, this.#undo, save);
    const caption = div(
      "caption",
      h("h2", {}, t("各ページから取れる値", "What the pages give")),
      verdict,
      span("spacer"),
      this.#countChoice(),
    );
    fill(main, toolbar, div("empty", h("progress", { ariaLabel: t("準備中", "Loading") })));
    try {
      await this.#editing.tryAgain();
    } catch (error) {
      // The way out must stay in reach, or a draft that fails here could never be left.
      return void fill(main, toolbar, div("empty", h("p", { className: "problem" }, messageOf(error))));
    }
    const footer = h("footer", {}, keyHints(HINTS), span("spacer"), saved);
    fill(main, toolbar, div("split", this.#list.element, div("stack", this.#frame.element, caption, results)), footer);
    addShortcuts({ j: () => this.#step(1)?.(), k: () => this.#step(-1)?.(), Escape: () => this.#list.focus() }, signal);
    const { pages } = this.#editing.trial;
    const fullest = pages.find(({ cells }) => cells.some(Boolean)) ?? pages[0]!;
    this.#page = parameters.page ?? fullest.location;
    await this.#redraw();
    this.#list.focus();
  }

  #countChoice() {
    const { pages } = this.#pages.sites.find(({ name }) => name === this.#pages.site)!;
    const counts = [...new Set(COUNTS.map((count) => Math.min(count, pages)))];
    const labelOf = (count: number) => t(`${count}ページで試す`, `Try on ${counted(count, "", "page")}`);
    const choice = select(counts.map((count) => [`${count}`, labelOf(count)]), {
      ariaLabel: t("試すページ数", "Pages to try"),
    });
    choice.onchange = async () => {
      this.#editing.count = Number(choice.value);
      await this.#working(() => this.#editing.tryAgain());
      await this.#show(this.#page);
    };
    return counts.length > 1 && choice;
  }

  #step(step: number): (() => Promise<void>) | undefined {
    const { pages } = this.#editing.trial;
    const page = pages[pages.findIndex(({ location }) => location === this.#page) + step];
    return page && (() => this.#show(page.location));
  }

  #redraw(problems?: readonly string[]): Promise<void> {
    this.#list.draw(problems);
    return this.#show(this.#page);
  }

  /** Shows a page, and everything else as the draft now stands. */
  async #show(wanted: string): Promise<void> {
    const { draft: { template }, trial, canUndo } = this.#editing;
    const index = Math.max(0, trial.pages.findIndex(({ location }) => location === wanted));
    const page = this.#page = trial.pages[index]!.location;
    remember(this.#stage, { page });
    this.#undo.disabled = !canUndo;
    this.#drawName();
    fill(
      this.#parts.place,
      stepper(`${index + 1} / ${trial.pages.length}`, { previous: this.#step(-1), next: this.#step(1) }),
    );
    fill(this.#parts.verdict, verdictOf(trial));
    this.#drawResults();
    const marked = await this.#latest(call("markTemplate", { opening: this.#pages.opening, template, page }));
    if (!marked) return;
    this.#list.update({ page, colours: marked.colours });
    await this.#frame.show(marked.html, { inPlace: page === this.#framed });
    this.#framed = page;
    this.#emphasise();
  }

  #drawName(): void {
    const { file, isChanged } = this.#editing.draft;
    fill(this.#parts.name, h("h1", {}, file), isChanged && span("chip", t("未保存", "not saved")));
  }

  #drawResults(): void {
    const { results } = this.#parts;
    const { scrollTop = 0, scrollLeft = 0 } = results.firstElementChild ?? {};
    const hadFocus = results.contains(document.activeElement);
    const onShow = (page: string) => this.#show(page);
    fill(results, resultsTable(this.#editing.trial, { shown: this.#page, selected: this.#list.selected, onShow }));
    results.firstElementChild!.scrollTo(scrollLeft, scrollTop);
    results.querySelector("[aria-current] .selected")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (hadFocus) results.querySelector<HTMLElement>("[aria-current] .opens")?.focus({ preventScroll: true });
  }

  #emphasise(): void {
    this.#frame.reveal(this.#editing.trial.statements.find(({ name }) => name === this.#list.selected)?.label);
    this.#drawResults();
  }

  async #working<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#stage.main.ariaBusy = "true";
    return await work().finally(() => this.#stage.main.ariaBusy = null);
  }

  async #bind({ element, text, isPart, adds, mark }: Picked): Promise<void> {
    const name = this.#list.selected;
    if (name === undefined) {
      const marked = this.#editing.trial.statements.find(({ label }) => label.replace(/\s/g, "_") === mark);
      if (marked) return this.#list.select(marked.name);
      return toast(t("先に、結び付ける項目を左で選んでください", "First choose the statement to bind, on the left"));
    }
    const node = Number(element.closest(`[${NUMBER_ATTRIBUTE}]`)!.getAttribute(NUMBER_ATTRIBUTE));
    const pick = { page: this.#framed, node, text: isPart ? text : undefined, adds };
    await this.#working(async () => await this.#redraw(await this.#editing.bind(name, pick)));
  }

  async #save(): Promise<void> {
    const saved = await saveDialog(this.#editing.draft);
    if (!saved) return;
    this.#editing.savedAs(saved.file);
    this.#drawName();
    fill(this.#parts.saved, span("muted", t("保存先", "Saved as")), pathText(saved.path));
    toast(t(`${saved.file} を保存しました`, `${saved.file} saved`));
  }

  async #close(): Promise<void> {
    const loss = {
      action: t("破棄する", "Discard"),
      text: t("保存していない変更が失われます。", "Changes that are not saved are lost."),
    };
    if (this.#editing.draft.isChanged && !await confirmLoss(t("変更を破棄しますか？", "Discard the changes?"), loss)) {
      return;
    }
    keepDraft(undefined);
    go("templates");
  }
}
