import { div, fill, h } from "./dom.ts";

const SHOWN_MS = { note: 3500, error: 12_000 } as const;

const toasts = h("div", { className: "toasts", role: "status" });
const announcer = h("div", { className: "unseen", ariaLive: "polite" });
document.body.append(toasts, announcer);

export const messageOf = (error: unknown): string => error instanceof Error ? error.message : String(error);

/** A message that goes away by itself, or at a click. */
export function toast(text: string, { isError = false } = {}): void {
  const message = div(isError ? "toast error" : "toast", text);
  message.onclick = () => message.remove();
  fill(toasts, message);
  setTimeout(() => message.remove(), isError ? SHOWN_MS.error : SHOWN_MS.note);
}

/** Tells a screen reader what others can see. */
export function announce(text: string): void {
  fill(announcer, text);
}

/** A place for an error, which is out of sight while it is empty. */
export const errorBox = (text?: string): HTMLElement => h("p", { className: "problem", role: "alert" }, text);

/** Does some work, and shows in the box why it failed, if it does. */
export async function reportIn(box: HTMLElement, work: () => unknown): Promise<void> {
  try {
    await work();
    fill(box);
  } catch (error) {
    fill(box, messageOf(error));
  }
}
