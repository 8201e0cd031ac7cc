import { escapeUTF8 } from "entities";
import {
  attributeOf,
  type DomChild,
  type DomDocument,
  type DomElement,
  elementsOf,
  HTML_NAMESPACE,
  isElement,
  isText,
  parseHtml,
  stringValueOf,
} from "../dom/mod.ts";
import { DROPPED_ELEMENTS, KEPT_ATTRIBUTES, KEPT_ELEMENTS, STAND_INS, VOID_ELEMENTS } from "./allowed.ts";
import { inertCss } from "./inert_css.ts";

export interface InertOptions {
  /** Your own CSS, such as the look of marks. It is trusted, and comes after the page's. */
  style?: string;
  /** Your own HTML, such as a banner, put before the page's content. It is trusted. */
  banner?: string;
  /** @default the page's own */
  title?: string;
}

/** A second defence: even what slipped through could neither run nor fetch. */
const INERT_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'none'; base-uri 'none'";

const EMBEDDED_PICTURE = /^data:image\/(?:png|gif|jpeg|webp);base64,[\w+/=\s]*$/i;
const BASE_STYLE = `:where(html){background:#fff;color:#000;color-scheme:light}
:where([data-link]){color:#00c;text-decoration:underline}:where(pre){white-space:pre-wrap}`;
/** For a page whose own style sheets are in other files. */
const PLAIN_STYLE = `:where(body){font:14px/1.5 sans-serif}:where(table){border-collapse:collapse}
:where(td,th){border:1px solid #ccc;padding:.2em .5em}`;

function attributesOf(element: DomElement): string {
  return element.attrs.map(({ name, value }) => {
    if (name === "style") return ` style="${escapeUTF8(inertCss(value))}"`;
    if (name === "href" && element.localName === "a") return ' data-link=""';
    const isKept = KEPT_ATTRIBUTES.has(name) || /^data-[\w-]+$/.test(name) ||
      name === "src" && element.localName === "img" && EMBEDDED_PICTURE.test(value);
    return isKept ? ` ${name}="${escapeUTF8(value)}"` : "";
  }).join("");
}

/** What a control or a missing picture shows, as text. Hidden fields, which may hold a login, show nothing. */
function shownText(element: DomElement): string | undefined {
  const attribute = (name: string) => attributeOf(element, name);
  if (element.localName === "img") {
    return EMBEDDED_PICTURE.test(attribute("src") ?? "") ? undefined : attribute("alt") ?? "";
  }
  if (element.localName === "select") {
    const options = elementsOf(element, "option");
    const chosen = options.find((option) => attributeOf(option, "selected") !== undefined) ?? options[0];
    return chosen ? stringValueOf(chosen) : "";
  }
  if (element.localName !== "input") return undefined;
  const type = attribute("type")?.toLowerCase();
  if (type === "checkbox" || type === "radio") return attribute("checked") === undefined ? "□" : "■";
  return type === "hidden" || type === "password" ? "" : attribute("value") ?? "";
}

const writeAll = (nodes: readonly DomChild[]) => nodes.map(write).join("");

function write(node: DomChild): string {
  if (isText(node)) return escapeUTF8(node.data);
  if (!isElement(node) || DROPPED_ELEMENTS.has(node.localName)) return "";
  if (node.namespaceURI !== HTML_NAMESPACE) return writeAll(node.childNodes);
  if (node.localName === "style") {
    return attributeOf(node, "media") === "print" ? "" : `<style>${inertCss(stringValueOf(node))}</style>`;
  }
  const text = shownText(node);
  if (text !== undefined) return text && `<span${attributesOf(node)}>${escapeUTF8(text)}</span>`;
  const name = STAND_INS.get(node.localName) ?? node.localName;
  if (!KEPT_ELEMENTS.has(name)) return writeAll(node.childNodes);
  const start = `<${name}${attributesOf(node)}${name === "details" ? " open" : ""}>`;
  return VOID_ELEMENTS.has(name) ? start : `${start}${writeAll(node.childNodes)}</${name}>`;
}

/**
 * A copy of a page in which no script runs, nothing is fetched, no link or form leads anywhere, and hidden tabs show.
 * It is written afresh from a list of harmless elements and attributes, and the tree is left as it is. Mark a tree
 * before copying it, with `mark`, `ins`, `del` or `span` elements and `class`, `id`, `title` or `data-` attributes.
 *
 * ```ts
 * import { match } from "node:assert";
 * match(inertHtml('<p onclick="go()" hidden>線形代数<script>go()</script>'), /<body><p>線形代数<\/p><\/body>/);
 * ```
 */
export function inertHtml(page: string | DomDocument, { style = "", banner = "", title }: InertOptions = {}): string {
  const document = typeof page === "string" ? parseHtml(page) : page;
  const elements = elementsOf(document, "html", "head", "body", "title", "link");
  const [html, head, body, ownTitle] = ["html", "head", "body", "title"]
    .map((name) => elements.find(({ localName }) => localName === name));
  const linksStyles = elements.some((element) => /stylesheet/i.test(attributeOf(element, "rel") ?? ""));
  return [
    // Old pages are laid out for quirks mode, which a missing doctype asks for.
    document.mode === "quirks" ? "" : "<!doctype html>",
    `<html${html ? attributesOf(html) : ""}><head><meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="${INERT_POLICY}">`,
    `<title>${escapeUTF8(title ?? (ownTitle ? stringValueOf(ownTitle) : ""))}</title>`,
    `<style>${BASE_STYLE}${linksStyles ? PLAIN_STYLE : ""}</style>`,
    writeAll(head?.childNodes ?? []),
    style && `<style>${style}</style>`,
    `</head><body${body ? attributesOf(body) : ""}>${banner}${writeAll(body?.childNodes ?? [])}</body></html>`,
  ].join("");
}
