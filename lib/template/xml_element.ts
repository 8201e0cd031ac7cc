import { escapeAttribute, escapeXml } from "../text/mod.ts";

export type Attributes = Record<string, string | number | boolean | undefined>;

export function startTag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes).filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escapeAttribute(String(value))}"`);
  return `<${name}${written.join("")}>`;
}

/** An element as lines. Its content is text, or the lines of its children, which are indented. */
export function xmlElement(name: string, attributes: Attributes, content: string | readonly string[] = []): string[] {
  const start = startTag(name, attributes);
  if (typeof content === "string") return [`${start}${escapeXml(content)}</${name}>`];
  return content.length ? [start, ...content.map((line) => `  ${line}`), `</${name}>`] : [`${start.slice(0, -1)}/>`];
}
