import { t } from "../language.ts";
import { button, field } from "../ui/controls.ts";
import { div, fill, h, span } from "../ui/dom.ts";
import { errorBox, reportIn } from "../ui/feedback.ts";
import { withArrows } from "../ui/keys.ts";
import { nameWithSwatch } from "../ui/values.ts";
import { statementDialog } from "./dialogs.ts";
import type { Editing } from "./editing.ts";
import { tallyOf } from "./results.ts";
import { statementForm } from "./statement_form.ts";

interface Listeners {
  /** The draft has changed. */
  onChange(): Promise<void>;
  onSelect(): void;
  pickByKeyboard(): void;
}

/** A template's statements, with the form of the selected one. */
export class StatementList {
  readonly element: HTMLElement = withArrows(h("aside", { ariaLabel: t("項目", "Statements") }), ".entry");
  selected: string | undefined;
  #heads: HTMLElement[] = [];
  #shown: { page?: string; colours?: (string | undefined)[] } = {};
  readonly #editing: Editing;
  readonly #listeners: Listeners;

  constructor(editing: Editing, listeners: Listeners) {
    this.#editing = editing;
    this.#listeners = listeners;
  }

  draw(problems: readonly string[] = []): void {
    const { statements } = this.#editing.trial;
    if (!statements.some(({ name }) => name === this.selected)) this.selected = undefined;
    this.#heads = statements.map(({ name }) =>
      h("button", {
        className: "entry",
        name,
        ariaExpanded: String(name === this.selected),
        onclick: () => this.select(name === this.selected ? undefined : name, { focus: name }),
      })
    );
    const rows = statements.map(({ name, property }, index) =>
      h("li", {}, this.#heads[index], name === this.selected && this.#formOf(name, { property, problems }))
    );
    const add = button(t("+ 項目を追加", "+ Add a statement"), () => this.#add());
    fill(this.element, h("ul", { className: "entries" }, rows), h("section", {}, add), this.#recordForm());
    this.update();
  }

  /** Shows the latest values and counts, and leaves the form as it is, since the user may be typing in it. */
  update({ page, colours = [] } = this.#shown): void {
    this.#shown = { page, colours };
    const { trial } = this.#editing;
    const cells = trial.pages.find(({ location }) => location === page)?.cells;
    for (const [index, { label }] of trial.statements.entries()) {
      const head = this.#heads[index];
      if (head) fill(head, nameWithSwatch(label, colours[index]), span("value", cells?.[index]), tallyOf(trial, index));
    }
  }

  select(name: string | undefined, { focus = name } = {}): void {
    this.selected = name;
    this.draw();
    this.focus(focus);
    this.#listeners.onSelect();
  }

  focus(name = this.selected): void {
    const head = this.#heads.find((head) => head.getAttribute("name") === name) ?? this.#heads[0];
    head?.focus();
    head?.parentElement?.scrollIntoView({ block: "nearest" });
  }

  async #add(): Promise<void> {
    let added: string | undefined;
    const isAdded = await statementDialog((statement) => {
      added = statement.name;
      return this.#editing.add(statement);
    });
    if (!isAdded) return;
    this.select(added);
    await this.#listeners.onChange();
  }

  #formOf(name: string, shown: { property: string; problems: readonly string[] }): HTMLElement {
    const [editing, { onChange, pickByKeyboard }] = [this.#editing, this.#listeners];
    return statementForm(editing.statement(name)!, {
      ...shown,
      pickByKeyboard,
      change: (changes) => editing.changeStatement(name, changes).then(onChange),
      changeProperty: (property) => editing.changeProperty(name, property).then(onChange),
      remove: async () => {
        await editing.edit((description) => {
          description.statements = description.statements.filter((statement) => statement.name !== name);
          description.key = description.key?.filter((key) => key !== name);
        });
        this.select(undefined);
        await onChange();
      },
    });
  }

  #recordForm(): HTMLElement {
    const problem = errorBox();
    const xpath = h("textarea", {
      className: "code",
      spellcheck: false,
      value: this.#editing.description().xpath ?? "",
    });
    xpath.onchange = () =>
      reportIn(problem, async () => {
        await this.#editing.edit((description) => description.xpath = xpath.value.trim() || undefined);
        await this.#listeners.onChange();
      });
    const hint = t(
      "選ばれた要素ごとに1レコードになり、各項目の XPath はそこから始まります。空ならページ全体が1レコードです。",
      "Each element that it selects gives a record, and the statements' XPath starts there. Left empty, a page is one record.",
    );
    const fields = div("binding", field(t("レコードの XPath", "XPath of a record"), xpath, hint), problem);
    return h("details", {}, h("summary", {}, t("レコードの範囲", "What makes a record")), fields);
  }
}
