import { type Html, markup } from "./markup.ts";

/** A frame that shows a page from `inertHtml`. Its sandbox allows nothing, and gives the page an origin of its own. */
export function inertFrame(inertPage: string, { title, height = "40em" }: { title: string; height?: string }): Html {
  const style = `box-sizing:border-box;width:100%;height:${height};border:1px solid #8886;background:#fff`;
  return markup`<iframe sandbox="" referrerpolicy="no-referrer" title="${title}" style="${style}" srcdoc="${inertPage}"></iframe>`;
}
