import type { Status } from "../../review/opened.ts";
import { type Answer, call } from "../call.ts";
import { numeral, t } from "../language.ts";
import { go, linkTo, type Stage } from "../route.ts";
import { button, keyHints, pathText } from "../ui/controls.ts";
import { confirmLoss } from "../ui/dialog.ts";
import { div, fill, h, span } from "../ui/dom.ts";
import { toast } from "../ui/feedback.ts";
import { addShortcuts, withArrows } from "../ui/keys.ts";
import { PageFrame } from "../ui/page_frame.ts";
import type { Picked } from "../ui/picker.ts";
import { stepper } from "../ui/table.ts";
import { levelOf } from "./confidence.ts";
import { itemList } from "./item_list.ts";
import { ValueEditor } from "./value_editor.ts";

const HINTS = {
  browsing: [
    ["↑ ↓", t("項目", "item")],
    ["Enter", t("直す", "correct")],
    ["J K", t("次・前のレコード", "next, previous record")],
    ["Esc", t("一覧へ", "back to the table")],
  ],
  editing: [
    [t("クリック ドラッグ", "Click Drag"), t("ページから選ぶ", "pick on the page")],
    ["Shift", t("を押しながらで追加", "adds to the pick")],
    ["Enter", t("保存", "save")],
    ["Esc", t("やめる", "cancel")],
  ],
} as const;

class RecordView {
  readonly #toolbar = div("toolbar");
  readonly #side = withArrows(h("aside", { ariaLabel: t("項目", "Items") }), ".entry");
  readonly #footer = h("footer");
  readonly #frame = new PageFrame(t("元のページ", "The original page"), (picked) => this.#take(picked));
  #editor: ValueEditor | undefined;
  readonly #stage: Stage;
  readonly #opening: string;
  #record: Answer<"record">;

  constructor(stage: Stage, opening: string, record: Answer<"record">) {
    this.#stage = stage;
    this.#opening = opening;
    this.#record = record;
  }

  async start(): Promise<void> {
    const { main, parameters, signal } = this.#stage;
    const shown = this.#frame.show(this.#record.html);
    fill(main, this.#toolbar, div("split", this.#side, this.#frame.element), this.#footer);
    addShortcuts({
      j: () => this.#turnTo(this.#record.place.next),
      k: () => this.#turnTo(this.#record.place.previous),
      Escape: () => this.#editor ? this.#choose(this.#editor.item.key) : location.assign(this.#tableLink()),
    }, signal);
    this.#draw();
    await shown;
    const doubt = this.#record.items.find(({ key }) => key === this.#record.doubt);
    this.#focus(parameters.item ?? (levelOf(doubt?.evidence?.confidence ?? 1) === "high" ? undefined : doubt?.key));
  }

  get #target() {
    return { opening: this.#opening, id: this.#record.id };
  }

  #tableLink(): string {
    return linkTo("review", { ...this.#stage.parameters, id: undefined, item: undefined, from: this.#record.id });
  }

  #turnTo(id: string | undefined): void {
    if (id) go("review", { ...this.#stage.parameters, id, item: undefined });
  }

  #draw(): void {
    const { id, title, items, place, correctionsFile } = this.#record;
    const isAllChecked = items.every(({ evidence, isCorrected }) => isCorrected || !evidence);
    const step = (id?: string) => id ? () => this.#turnTo(id) : undefined;
    const confirm = () =>
      this.#change(call("confirm", this.#target), t("確認済みとして保存しました", "Saved as checked"));
    fill(
      this.#toolbar,
      h("a", { className: "back", href: this.#tableLink() }, t("‹ 一覧", "‹ Records")),
      h("h1", {}, title ?? t("（科目名なし）", "(no title)")),
      pathText(id),
      span("spacer"),
      items.some(({ isCorrected }) => isCorrected) &&
        button(t("修正をすべて取り消す", "Withdraw all"), () => this.#withdrawAll(), { className: "quiet" }),
      !isAllChecked && button(t("✓ すべて正しい", "✓ All values are right"), confirm),
      stepper(`${numeral(place.index + 1)} / ${numeral(place.total)}`, {
        previous: step(place.previous),
        next: step(place.next),
      }),
    );
    const onFocus = (key: string) => this.#frame.reveal(key);
    fill(this.#side, itemList(this.#record, { editor: this.#editor, onChoose: (key) => this.#choose(key), onFocus }));
    const hints = keyHints(HINTS[this.#editor ? "editing" : "browsing"]);
    fill(
      this.#footer,
      hints,
      span("spacer"),
      span("muted", t("修正の保存先", "Corrections go to")),
      pathText(correctionsFile),
    );
  }

  #focus(key: string | undefined): void {
    const find = (selector: string) => this.#side.querySelector<HTMLElement>(selector);
    (find(`[name="${CSS.escape(key ?? "")}"]`) ?? find(".entry"))?.focus();
  }

  /** Opens an item's editor, or closes it if it is open. */
  #choose(key: string): void {
    const item = this.#record.items.find((item) => item.key === key && item.editable !== undefined);
    const target = { ...this.#target, item: key };
    this.#editor = !item || this.#editor?.item.key === key ? undefined : new ValueEditor(item, {
      save: (change) =>
        this.#change(call("correct", { ...target, ...change }), t(`${item.name}を保存しました`, `${item.name} saved`)),
      withdraw: () => this.#change(call("withdraw", target), t("修正を取り消しました", "Correction withdrawn")),
      pickByKeyboard: () => this.#frame.focus(),
      close: () => this.#choose(key),
    });
    this.#draw();
    this.#focus(key);
    this.#editor?.focus();
  }

  async #take(picked: Picked): Promise<void> {
    if (this.#editor) await this.#editor.take(picked);
    else if (picked.mark) this.#choose(picked.mark);
    else if (!picked.isPart) {
      toast(t("先に、直す項目を左で選んでください", "First choose the item to correct, on the left"));
    }
  }

  async #withdrawAll(): Promise<void> {
    const action = t("取り消す", "Withdraw");
    const text = t("このレコードは自動抽出の値に戻ります。", "The record goes back to what extraction gives.");
    if (!await confirmLoss(t("修正をすべて取り消しますか？", "Withdraw all corrections?"), { action, text })) return;
    await this.#change(call("withdraw", this.#target), t("修正を取り消しました", "Corrections withdrawn"));
  }

  async #change(saving: Promise<unknown>, done: string): Promise<void> {
    await saving;
    const key = this.#editor?.item.key;
    this.#record = await call("record", this.#target);
    await this.#frame.show(this.#record.html, { inPlace: true });
    this.#editor = undefined;
    this.#draw();
    this.#focus(key);
    toast(done);
  }
}

/** One record beside its page. */
export async function recordView(stage: Stage, { opening }: Status): Promise<void> {
  const record = await call("record", { opening, id: stage.parameters.id! });
  if (!stage.signal.aborted) await new RecordView(stage, opening, record).start();
}
