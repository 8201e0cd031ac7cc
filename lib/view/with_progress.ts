import type { OnProgress } from "../base/mod.ts";
import { type Label, languageOf, say } from "../figure/mod.ts";
import { markup } from "./markup.ts";

/** Work shorter than this shows no bar, and a bar is redrawn no more often. */
const REDRAW_MS = 250;

/** Whether this code runs in a notebook. Elsewhere, merely reading `Deno.jupyter` throws. */
function inNotebook(): boolean {
  try {
    return typeof Deno.jupyter.broadcast === "function";
  } catch {
    return false;
  }
}

/** Runs some work. In a notebook, a bar shows its progress and disappears when it ends; elsewhere nothing is shown. */
export async function withProgress<Result>(
  label: Label,
  work: (onProgress: OnProgress) => Result | Promise<Result>,
): Promise<Result> {
  if (!inNotebook()) return await work(() => {});
  const transient = { display_id: crypto.randomUUID() };
  let sent: Promise<void> | undefined;
  let drawnAt = performance.now();
  function send(data: Record<string, string>): void {
    const type = sent ? "update_display_data" : "display_data";
    // A bar that cannot be drawn must not fail the work. Despite its type, `broadcast` may return no promise.
    sent = Promise.try(() => Deno.jupyter.broadcast(type, { data, metadata: {}, transient })).catch(() => {});
    drawnAt = performance.now();
  }
  try {
    return await work((done, total) => {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      const [name, count] = [say(label, languageOf()), `${done.toLocaleString("en")} / ${total.toLocaleString("en")}`];
      const bar = markup`${name} <progress value="${done}" max="${total}"></progress> ${count}`;
      send({ "text/html": String(bar), "text/plain": `${name} ${count}` });
    });
  } finally {
    if (sent) send({ "text/html": "", "text/plain": "" });
    await sent;
  }
}
