import { t } from "../language.ts";
import { button, whileBusy } from "./controls.ts";
import { type Child, div, h } from "./dom.ts";
import { errorBox, reportIn } from "./feedback.ts";

interface DialogOptions {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  isDangerous?: boolean;
  /** If it throws, the dialog stays open and shows why. */
  submit?(): unknown;
}

/** A form in a dialog. Gives whether the user went ahead. */
export function dialog({ title, action, isDangerous, submit }: DialogOptions, ...body: Child[]): Promise<boolean> {
  const problem = errorBox();
  const ahead = h("button", { className: isDangerous ? "danger filled" : "primary" }, action);
  const cancel = button(t("キャンセル", "Cancel"), () => element.close(), { autofocus: isDangerous });
  const form = h("form", {}, h("h2", {}, title), div("body", body), problem, div("actions", cancel, ahead));
  const element = h("dialog", { ariaLabel: title }, form);
  form.onsubmit = (event) => {
    event.preventDefault();
    whileBusy(ahead, () =>
      reportIn(problem, async () => {
        await submit?.();
        element.close("ahead");
      }));
  };
  document.body.append(element);
  element.showModal();
  return new Promise((resolve) =>
    element.onclose = () => {
      element.remove();
      resolve(element.returnValue === "ahead");
    }
  );
}

/** Asks before something is lost. */
export function confirmLoss(question: string, { action, text }: { action: string; text: string }): Promise<boolean> {
  return dialog({ title: question, action, isDangerous: true }, h("p", {}, text));
}
