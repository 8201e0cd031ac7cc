import { listOf } from "../../text/mod.ts";
import { Cue } from "../page.ts";

/** What an element does to the page being built. */
export type Role = "box" | "inline" | "void" | "unseen" | "transparent";

export interface Tag {
  readonly name: string;
  readonly role: Role;
  readonly cues: number;
  /** Its index among the known tags. */
  readonly number: number;
}

/** By a hash of the name, so that a tag is found in the source without being cut out of it. */
const TAGS = new Map<number, Tag>();

function hashOf(source: string, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash, 37) + (source.charCodeAt(at) | 0x20) & 0x3fffffff;
  return hash;
}

function define(names: string, role: Role, cues = 0): void {
  for (const name of listOf(names)) TAGS.set(hashOf(name, 0, name.length), { name, role, cues, number: TAGS.size });
}

define("div, p, table, tr, td, ul, ol, li, dl, dd, pre, blockquote, center, address, fieldset, details", "box");
define("section, article, main, header, footer, nav, aside, figure, figcaption, hgroup, dialog, menu, dir", "box");
define("th, dt, caption, legend, summary", "box", Cue.Label);
define("h1, h2, h3, h4, h5, h6", "box", Cue.Bold);
define("span, font, i, em, u, small, label, textarea, a", "inline");
define("b, strong", "inline", Cue.Bold);
define("big", "inline", Cue.Large);
define("button", "inline", Cue.Link);
define("ruby", "transparent");
define("br, hr, img, input", "void");
define("script, style, title, noscript, template, svg, select, datalist, iframe, noembed, rt, rp", "unseen");

const TRANSPARENT: Tag = { name: "", role: "transparent", cues: 0, number: -1 };

/** The tag whose name stands between two offsets of the source, in any letter case. */
export function tagAt(source: string, start: number, end: number): Tag {
  const tag = TAGS.get(hashOf(source, start, end));
  return tag?.name.length === end - start ? tag : TRANSPARENT;
}

const ATTRIBUTES = new Map(
  listOf(
    "class, id, role, style, bgcolor, color, size, href, onclick, rowspan, colspan, alt, type, checked, readonly, disabled, value",
  )
    .map((name) => [hashOf(name, 0, name.length), name]),
);

/** The name between two offsets, if it is of an attribute that is read, or else "". */
export function attributeAt(source: string, start: number, end: number): string {
  const name = ATTRIBUTES.get(hashOf(source, start, end));
  return name?.length === end - start ? name : "";
}

export function tagNamed(name: string): Tag {
  return tagAt(name, 0, name.length);
}
