/** HTML that is safe to put in a page. Make it with {@link markup}. */
export class Html {
  readonly #source: string;

  /** Takes the source on trust: never give it text from a page or a user. */
  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}

/** What may stand in {@link markup}. `false`, `null` and `undefined` give nothing. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

function sourceOf(content: Content): string {
  if (content instanceof Html) return content.toString();
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  if (content === false || content === null || content === undefined) return "";
  return String(content).replace(/[&<>"']/g, (character) => ENTITIES[character]!);
}

/**
 * A template tag for HTML, which escapes every value except other `markup`. Values are safe as text and in quoted
 * attributes; check the scheme of a URL yourself. (It is not named `html` because `deno fmt` would add white space.)
 *
 * ```ts
 * import { strictEqual } from "node:assert";
 * const entries = ["a<b", "c"].map((text) => markup`<li>${text}</li>`);
 * strictEqual(String(markup`<ul>${entries}</ul>`), "<ul><li>a&lt;b</li><li>c</li></ul>");
 * ```
 */
export function markup(strings: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(strings.reduce((source, string, i) => source + sourceOf(values[i - 1]) + string));
}
