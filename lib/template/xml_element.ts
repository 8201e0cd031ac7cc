const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Text without the characters that XML cannot hold even as references. */
export function xmlSafe(text: string): string {
  return text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, "");
}

const escape = (text: string, special: RegExp) =>
  xmlSafe(text).replace(special, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`);

export type Attributes = Record<string, string | number | boolean | undefined>;

export function startTag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes).filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escape(String(value), /[&<"\t\n\r]/g)}"`);
  return `<${name}${written.join("")}>`;
}

/** An element as lines. Its content is text, or the lines of its children, which are indented. */
export function xmlElement(name: string, attributes: Attributes, content: string | readonly string[] = []): string[] {
  const start = startTag(name, attributes);
  if (typeof content === "string") return [`${start}${escape(content, /[&<>\r]/g)}</${name}>`];
  return content.length ? [start, ...content.map((line) => `  ${line}`), `</${name}>`] : [`${start.slice(0, -1)}/>`];
}
