import type { Paged } from "../../server/paging.ts";
import { numeral, t } from "../language.ts";
import { button } from "./controls.ts";
import { type Child, div, h, span } from "./dom.ts";
import { withArrows } from "./keys.ts";

/** A cell of one line, whose whole text shows when it is pointed at. */
export function cell(text: string | number | undefined, className = ""): HTMLTableCellElement {
  return h("td", { className, title: String(text ?? "") }, text);
}

/** A table that scrolls under its header. A click anywhere in a row, or the arrows and Enter, use its `.opens` control. */
export function table(heads: readonly Child[], rows: readonly Child[], className = ""): HTMLElement {
  const head = h("tr", {}, heads.map((head) => head instanceof HTMLTableCellElement ? head : h("th", {}, head)));
  const body = h("tbody", {}, rows.map((cells) => cells instanceof HTMLTableRowElement ? cells : h("tr", {}, cells)));
  // One stop for the Tab key, however many rows there are.
  const stops = [...body.querySelectorAll<HTMLElement>(".opens")];
  const stopAt = (current: unknown) => stops.forEach((stop) => stop.tabIndex = stop === current ? 0 : -1);
  stopAt(stops[0]);
  body.addEventListener("focusin", ({ target }) => void (stops.includes(target as HTMLElement) && stopAt(target)));
  body.onclick = ({ target }) => {
    const element = target as Element;
    if (element.closest("a, button") || !getSelection()?.isCollapsed) return;
    element.closest("tr")?.querySelector<HTMLElement>(".opens")?.click();
  };
  return div("scroll", h("table", { className }, h("thead", {}, head), withArrows(body, ".opens")));
}

/** Buttons for the previous and next of something, around a text that says where one is. */
export function stepper(text: Child, steps: { previous?: () => unknown; next?: () => unknown }): HTMLElement {
  const step = (sign: string, ariaLabel: string, work?: () => unknown) =>
    button(sign, () => work?.(), { className: "step", ariaLabel, title: ariaLabel, disabled: !work });
  return div(
    "stepper",
    step("‹", t("前へ", "Previous"), steps.previous),
    span("", text),
    step("›", t("次へ", "Next"), steps.next),
  );
}

export function pager({ page, pages }: Paged<unknown>, turnTo: (page: number) => unknown): Child {
  return pages > 1 && stepper(`${numeral(page)} / ${numeral(pages)}`, {
    previous: page > 1 ? () => turnTo(page - 1) : undefined,
    next: page < pages ? () => turnTo(page + 1) : undefined,
  });
}
