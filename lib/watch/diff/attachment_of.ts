import { createHash } from "node:crypto";
import { attributeOf, type DomElement } from "../../page/dom/dom_node.ts";
import { withoutSession } from "../../web/web_url.ts";
import type { Attachment } from "./line.ts";

const SOURCES = new Map<string, [Attachment["kind"], string]>([
  ["a", ["link", "href"]],
  ["area", ["link", "href"]],
  ["iframe", ["link", "src"]],
  ["frame", ["link", "src"]],
  ["embed", ["link", "src"]],
  ["object", ["link", "data"]],
  ["img", ["image", "src"]],
  ["video", ["image", "src"]],
]);
/** Parameters that differ from one visit to the next, whatever a link leads to. */
const TOKEN = /([?&][\w.-]{0,40}(?:token|nonce|flowexecutionkey)|[?&](?:_|sid|ts|timestamp|rand|rnd))=[^&#]*/gi;
const SHOWN_INPUTS = /^(?:text|number|date|email|tel|url)$/;

function controlOf(element: DomElement): string | undefined {
  const type = attributeOf(element, "type")?.toLowerCase() ?? "text";
  if (type === "checkbox" || type === "radio") return attributeOf(element, "checked") === undefined ? "☐" : "☑";
  // A field to type in may be a trap for robots, with a new value every time.
  const isFixed = (attributeOf(element, "readonly") ?? attributeOf(element, "disabled")) !== undefined;
  return isFixed && SHOWN_INPUTS.test(type) ? attributeOf(element, "value")?.trim() : undefined;
}

/** What an element adds to its line, apart from text. */
export function attachmentOf(element: DomElement): Attachment | undefined {
  if (element.localName === "input") {
    const value = controlOf(element);
    return value ? { kind: "text", element, value } : undefined;
  }
  const [kind, attribute] = SOURCES.get(element.localName) ?? [];
  const target = attribute && attributeOf(element, attribute)?.trim();
  if (!kind || !target || /^javascript:|^#$/i.test(target)) return undefined;
  const value = target.startsWith("data:")
    ? `data:…${createHash("sha256").update(target).digest("hex").slice(0, 8)}`
    : withoutSession(target).replace(TOKEN, "$1=");
  return { kind, element, value };
}
