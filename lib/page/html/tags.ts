import { listOf } from "../../text/mod.ts";
import { Cue } from "../page.ts";

/** What an element does to the page being built. */
export type Role = "box" | "inline" | "void" | "unseen" | "transparent";

export interface Tag {
  readonly name: string;
  readonly role: Role;
  readonly cues: number;
}

const TAGS = new Map<string, Tag>();

function define(names: string, role: Role, cues = 0): void {
  for (const name of listOf(names)) TAGS.set(name, { name, role, cues });
}

define("div, p, table, tr, td, ul, ol, li, dl, dd, pre, blockquote, center, address, fieldset, details", "box");
define("section, article, main, header, footer, nav, aside, figure, figcaption, hgroup, dialog, menu, dir", "box");
define("th, dt, caption, legend, summary", "box", Cue.Label);
define("h1, h2, h3, h4, h5, h6", "box", Cue.Bold);
define("span, font, i, em, u, small, label, textarea, a", "inline");
define("b, strong", "inline", Cue.Bold);
define("big", "inline", Cue.Large);
define("button", "inline", Cue.Link);
define("br, hr, img, input", "void");
define("script, style, title, noscript, template, svg, select, datalist, iframe, noembed, rt, rp", "unseen");

const TRANSPARENT: Tag = { name: "", role: "transparent", cues: 0 };

/** The tag with this name, in any letter case. */
export function tagNamed(name: string): Tag {
  return TAGS.get(name) ?? TAGS.get(name.toLowerCase()) ?? TRANSPARENT;
}
