import { t } from "../language.ts";
import { type Child, div, h, type Properties, span } from "./dom.ts";
import { withArrows } from "./keys.ts";

/** Runs a control's work, and shows it as busy meanwhile. It is not disabled, which would lose the keyboard's place. */
export async function whileBusy(control: HTMLElement, work: () => unknown): Promise<void> {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  try {
    await work();
  } finally {
    control.ariaBusy = null;
  }
}

export function button(label: Child, work: () => unknown, properties: Properties<"button"> = {}): HTMLButtonElement {
  const control = h("button", { type: "button", ...properties, onclick: () => whileBusy(control, work) }, label);
  return control;
}

export const PRIMARY = { className: "primary" } as const;

/** A control under its label. */
export function field(label: string, control: Child, hint?: string): HTMLElement {
  return h("label", { className: "field" }, span("label", label), control, hint && span("hint", hint));
}

export function checkbox(label: string, properties: Properties<"input">): HTMLLabelElement {
  return h("label", { className: "check" }, h("input", { ...properties, type: "checkbox" }), label);
}

/** A list of `[value, label]` to choose from. */
export function select(options: readonly (readonly [string, string])[], properties: Properties<"select"> = {}) {
  return h("select", properties, options.map(([value, label]) => h("option", { value }, label)));
}

/** A button that drops a list of things to do. */
export function menu(label: string, choices: readonly (readonly [string, () => unknown])[]): HTMLElement {
  const list = withArrows(h("div", { className: "menu", popover: "auto" }), "button");
  const opener = h("button", { type: "button", className: "drops", popoverTargetElement: list }, label);
  list.append(...choices.map(([name, work], index) =>
    h("button", {
      type: "button",
      autofocus: !index,
      onclick() {
        list.hidePopover();
        return whileBusy(opener, work);
      },
    }, name)
  ));
  list.onbeforetoggle = () => {
    const { bottom, right } = opener.getBoundingClientRect();
    list.style.inset = `${bottom + 4}px ${innerWidth - right}px auto auto`;
  };
  return span("", opener, list);
}

/** Links to the parts of a view. */
export function tabs(links: readonly { label: Child; href: string; isCurrent: boolean }[]): HTMLElement {
  return h(
    "nav",
    { className: "tabs", ariaLabel: t("表示", "Views") },
    links.map(({ label, href, isCurrent }) => h("a", { href, ariaCurrent: isCurrent ? "page" : null }, label)),
  );
}

/** What a view says when it has nothing to show, with what to do about it. */
export function emptyState({ title, text }: { title: string; text?: Child }, ...actions: Child[]): HTMLElement {
  return div("empty", h("h2", {}, title), text && h("p", {}, text), div("actions", actions));
}

/** A line that names keys and what they do. */
export function keyHints(hints: readonly (readonly [keys: string, does: string])[]): HTMLElement {
  return div("keys", hints.map(([keys, does]) => span("", keys.split(" ").map((key) => h("kbd", {}, key)), does)));
}

/** A path with its end in view, since that is what tells paths apart. */
export const pathText = (path: string): HTMLElement =>
  h("span", { className: "path", title: path }, h("bdi", { dir: "ltr" }, path));
