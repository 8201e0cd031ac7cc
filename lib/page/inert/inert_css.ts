const ESCAPE = /\\(?:([\da-f]{1,6})[ \t\n]?|([^\n]))/gi;
/** Every function that can name a resource, vendor prefixes included, and Internet Explorer's scripts. */
const FETCHING_FUNCTION = /(url|src|image|image-set|cross-fade|expression)\(/gi;
const FETCHING_RULE = /@(import|font-face|namespace)/gi;
const HIDING =
  /(?<![\w-])(?:display\s*:\s*none|(?:content-)?visibility\s*:\s*(?:hidden|collapse)|(?:opacity|(?:max-)?height)\s*:\s*0(?:px)?)(?=\s*(?:[;}!]|$))(?:\s*!\s*important)?/gi;
/** What was hidden is often stacked over other content, as tabs and dialogs are. */
const IN_THE_FLOW = "position:static!important";

/** Writes escaped letters plainly, so that `\75rl(` is seen, and closes every other escape so that none can grow. */
function withoutEscapedLetters(css: string): string {
  return css.replace(/\r\n?|\f/g, "\n").replace(ESCAPE, (escape, hex?: string, plain?: string) => {
    const character = plain ?? String.fromCodePoint(Math.min(parseInt(hex!, 16), 0x10ffff));
    return /^[a-z-]$/i.test(character) ? character : hex ? `\\${hex} ` : escape;
  });
}

/**
 * A style sheet or a `style` attribute that fetches nothing and hides nothing. What would fetch is renamed, wherever it
 * stands, so safety does not depend on parsing CSS as a browser does.
 *
 * ```ts
 * import { strictEqual } from "node:assert";
 * strictEqual(inertCss("color:red;background:url(a.png)"), "color:red;background:url-off(a.png)");
 * ```
 */
export function inertCss(css: string): string {
  return withoutEscapedLetters(css)
    .replace(HIDING, IN_THE_FLOW)
    .replace(/position\s*:\s*(?:fixed|sticky)/gi, "position:static")
    .replace(FETCHING_FUNCTION, "$1-off(")
    .replace(FETCHING_RULE, "@off-$1")
    .replaceAll("</", "<\\/");
}
