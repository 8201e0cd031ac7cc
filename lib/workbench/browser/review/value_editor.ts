import { type Answer, call, type Input } from "../call.ts";
import { t } from "../language.ts";
import { button, PRIMARY } from "../ui/controls.ts";
import { div, fill, h, span } from "../ui/dom.ts";
import { errorBox, reportIn } from "../ui/feedback.ts";
import { onKeys } from "../ui/keys.ts";
import type { Picked } from "../ui/picker.ts";
import { afterPause, latestOnly } from "../ui/timing.ts";

export type ShownItem = Answer<"record">["items"][0];

interface EditorActions {
  save(change: Pick<Input<"correct">, "text" | "pick">): Promise<void>;
  withdraw(): Promise<void>;
  pickByKeyboard(): void;
  close(): void;
}

function provenanceOf({ was, evidence, isCorrected }: ShownItem): string {
  if (was !== undefined) return t(`自動抽出では: ${was || "なし"}`, `Extraction gave: ${was || "nothing"}`);
  if (!evidence || isCorrected) return "";
  const { heading, method } = evidence;
  return heading
    ? t(`見出し「${heading}」の値（${method}）`, `Under “${heading}” (${method})`)
    : t(`手法: ${method}`, `Method: ${method}`);
}

/** The box in which one value is corrected. Nothing is saved until the user says so. */
export class ValueEditor {
  readonly element: HTMLElement;
  readonly #box: HTMLTextAreaElement;
  readonly #reading = h("div", { className: "reading", role: "status" });
  readonly #problem = errorBox();
  readonly #latest = latestOnly();
  #pick: Input<"correct">["pick"];
  readonly item: ShownItem;

  constructor(item: ShownItem, { save, withdraw, pickByKeyboard, close }: EditorActions) {
    this.item = item;
    const attempt = (work: () => unknown) => () => reportIn(this.#problem, work);
    const saveText = button(
      t("保存", "Save"),
      attempt(() => save({ text: this.#box.value.trim() || null, pick: this.#pick })),
      PRIMARY,
    );
    this.#box = h("textarea", {
      value: item.editable,
      ariaLabel: item.name,
      placeholder: t("ページの該当箇所をクリックするか、入力", "Click the value on the page, or type it"),
      oninput: afterPause(attempt(() => this.#preview())),
      onkeydown: onKeys({ Enter: ({ shiftKey }) => shiftKey ? this.#breakLine() : saveText.click() }),
    });
    this.element = div(
      "editor",
      this.#box,
      this.#reading,
      this.#problem,
      div(
        "actions",
        saveText,
        button(t("ページから選ぶ", "Pick on the page"), pickByKeyboard),
        !!item.text && button(t("記載なし", "Not stated"), attempt(() => save({ text: null }))),
        item.isCorrected && button(t("修正を取り消す", "Withdraw"), attempt(withdraw)),
      ),
      div("hint provenance", provenanceOf(item)),
    );
    this.element.onkeydown = onKeys({ Escape: close });
  }

  focus(): void {
    this.#box.focus();
    if (!this.item.isLong) this.#box.select();
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** Puts what was picked on the page in the box, read as a value of this item. */
  async take({ text, before, adds }: Picked): Promise<void> {
    const earlier = adds ? this.#pick : undefined;
    const kept = adds ? this.#box.value.trim() : "";
    const { editable } = await call("readValue", { item: this.item.key, text, isPicked: true });
    this.#pick = earlier ? { ...earlier, text: `${earlier.text}\n${text}` } : { text, before };
    const separator = this.item.isLong ? "\n" : this.item.isList ? "; " : " ";
    this.#box.value = [kept, editable || text].filter(Boolean).join(separator);
    this.#box.focus();
    await this.#preview();
  }

  #breakLine(): void {
    this.#box.setRangeText("\n", this.#box.selectionStart, this.#box.selectionEnd, "end");
  }

  /** Shows how a short value is understood, entry by entry. */
  async #preview(): Promise<void> {
    const text = this.#box.value;
    if (this.item.isLong || !text.trim()) return void fill(this.#reading);
    const read = await this.#latest(call("readValue", { item: this.item.key, text, isPicked: false }));
    if (!read) return;
    fill(
      this.#reading,
      read.entries.length
        ? [span("muted", t("保存する値", "Saves as")), read.entries.map((entry) => span("chip", entry))]
        : span("bad", t(`${this.item.name}として読み取れません`, `This is no value of ${this.item.name}`)),
    );
  }
}
