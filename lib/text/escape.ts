const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const referenceTo = (character: string) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;

/** Text with a space for each character that XML cannot hold, even as a reference. */
export function xmlSafe(text: string): string {
  return text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, " ");
}

/** Text as the content of an XML element. */
export function escapeXml(text: string): string {
  return xmlSafe(text).replace(/[&<>\r]/g, referenceTo);
}

/** Text as the value of an XML attribute in double quotes. */
export function escapeAttribute(text: string): string {
  return xmlSafe(text).replace(/[&<>"\t\n\r]/g, referenceTo);
}

/** Text as a regular expression that people will read. `RegExp.escape` spells even letters as codes. */
export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
