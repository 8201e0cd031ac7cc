import type { Language } from "../base/mod.ts";
import { Figure, languageOf } from "../figure/mod.ts";
import { type Content, Html, markup } from "./markup.ts";
import { STYLE } from "./style.ts";

/** How a result looks in one language. */
export type View = (lang: Language) => Html | Promise<Html>;

const VIEW = Symbol("view");
const JUPYTER_DISPLAY = Symbol.for("Jupyter.display");

/** Adds members that `Object.keys`, spreading, JSON and `deepStrictEqual` do not see, such as `figure()` or `save()`. */
export function withHidden<Value extends object, Members extends object>(
  value: Value,
  members: Members,
): Value & Members {
  for (const key of Reflect.ownKeys(members)) {
    Object.defineProperty(value, key, { ...Object.getOwnPropertyDescriptor(members, key), enumerable: false });
  }
  return value as Value & Members;
}

/**
 * Makes an object or array display itself in a notebook, and returns it. It stays plain data. On a class's prototype it
 * serves every instance, which is the view's `this`.
 *
 * ```ts
 * import { deepStrictEqual, strictEqual } from "node:assert";
 * import { markup } from "./markup.ts";
 * const result = displayable({ n: 3 }, (lang) => markup`<b>${lang === "ja" ? "3件" : "3 found"}</b>`);
 * deepStrictEqual(result, { n: 3 });
 * strictEqual(String(await htmlOf(result, "ja")), "<b>3件</b>");
 * ```
 */
export function displayable<Value extends object>(
  value: Value,
  view: (this: Value, lang: Language) => Html | Promise<Html>,
): Value {
  return withHidden(value, { [VIEW]: view, [JUPYTER_DISPLAY]: bundleOf });
}

async function bundleOf(this: object): Promise<Record<string, string>> {
  const lang = languageOf();
  return {
    "text/html": String(markup`<style>${STYLE}</style>${themed(await htmlOf(this, lang), lang)}`),
    "text/plain": Deno.inspect(this, { depth: 1, iterableLimit: 5, strAbbreviateSize: 60 }).slice(0, 1000),
  };
}

/** The element that {@link STYLE} applies in. Its other classes keep Jupyter from reading `$…$` as mathematics. */
export function themed(content: Content, lang: Language): Html {
  return markup`<div class="shirabe tex2jax_ignore mathjax_ignore" lang="${lang}">${content}</div>`;
}

/** The HTML of a table, a figure or any other result that displays itself, to put in a larger view or a report. */
export async function htmlOf(value: object, lang?: Language): Promise<Html> {
  if (value instanceof Html) return value;
  if (value instanceof Figure) return new Html(await value.html({ lang }));
  const view = (value as { [VIEW]?: View })[VIEW];
  return view ? await view.call(value, languageOf(lang)) : markup`<pre>${Deno.inspect(value)}</pre>`;
}
