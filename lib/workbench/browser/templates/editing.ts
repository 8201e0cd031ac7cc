import type { Description, Statement, Template } from "../../../template/mod.ts";
import { call, type Input } from "../call.ts";
import { t } from "../language.ts";
import { type Draft, keepDraft } from "./draft.ts";
import type { Trial } from "./results.ts";
import type { SitePages } from "./site_choice.ts";

type Picks = Input<"bind">["picks"];

/** A draft and what it gives on a site's pages. A change is tried first, so the draft is always one that works. */
export class Editing {
  trial!: Trial;
  /** The number of pages to try it on. */
  count = 20;
  readonly #earlier: Draft[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  draft: Draft;
  readonly #pages: SitePages;

  constructor(draft: Draft, pages: SitePages) {
    this.draft = draft;
    this.#pages = pages;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** The description that the editor works on, in the draft or in a copy of its template. */
  description(template: Template = this.draft.template): Description {
    return template.descriptions.find(({ id }) => id === this.trial.description)!;
  }

  statement(name: string, template?: Template): Statement | undefined {
    return this.description(template).statements.find((statement) => statement.name === name);
  }

  tryAgain(): Promise<void> {
    return this.#inTurn(() => this.#adopt(this.draft));
  }

  /** Edits a copy of the description. */
  edit(change: (description: Description) => void): Promise<void> {
    return this.#change((draft) => change(this.description(draft.template)));
  }

  changeStatement(name: string, changes: Partial<Statement>): Promise<void> {
    return this.#change((draft) => {
      Object.assign(this.statement(name, draft.template)!, changes);
      // XPath that was written by hand no longer comes from the picks.
      if (changes.bindings) draft.picks = draft.picks.filter(([own]) => own !== name);
    });
  }

  changeProperty(name: string, property: string): Promise<void> {
    return this.#change(async (draft) => {
      draft.template = await call("changeStatement", { template: draft.template, name, property });
    });
  }

  add(statement: { name: string; property?: string }): Promise<void> {
    return this.#change(async (draft) => {
      const { name } = statement;
      if (this.statement(name)) {
        throw new Error(t(`「${name}」はすでにあります。`, `There is already a statement “${name}”.`));
      }
      draft.template = await call("changeStatement", { ...statement, template: draft.template, max: 1 });
    });
  }

  /** Learns from a pick and those on other pages. It replaces this page's, unless it `adds`. Gives any disagreements. */
  async bind(name: string, { adds, ...pick }: Picks[0] & { adds: boolean }): Promise<string[]> {
    let problems: string[] = [];
    await this.#change(async (draft) => {
      const all = new Map(draft.picks);
      const isKept = ({ page }: Picks[0]) =>
        page === pick.page ? adds : this.trial.pages.some(({ location }) => location === page);
      const picks = [...all.get(name)?.filter(isKept) ?? [], pick];
      const learned = await call("bind", { opening: this.#pages.opening, template: draft.template, name, picks });
      problems = learned.problems;
      if (!learned.bindings.length) throw new Error(problems.join("\n"));
      this.statement(name, draft.template)!.bindings = learned.bindings;
      draft.picks = [...all.set(name, picks)];
    });
    return problems;
  }

  undo(): Promise<void> {
    return this.#inTurn(async () => {
      const { template, picks } = this.#earlier.pop() ?? this.draft;
      await this.#adopt({ ...this.draft, template, picks, isChanged: true });
    });
  }

  savedAs(file: string): void {
    keepDraft(this.draft = { ...this.draft, file, ownsFile: true, isChanged: false });
  }

  #change(change: (copy: Draft) => void | Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      const [before, copy] = [this.draft, structuredClone(this.draft)];
      await change(copy);
      await this.#adopt({ ...copy, isChanged: true });
      this.#earlier.push(before);
    });
  }

  async #adopt(draft: Draft): Promise<void> {
    const { opening, site } = this.#pages;
    this.trial = await call("tryTemplate", { opening, site, template: draft.template, count: this.count });
    keepDraft(this.draft = structuredClone(draft));
  }

  /** Each change starts from the last, however quickly the user clicks. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}
