import { escapeAttribute, escapeXml } from "../text/mod.ts";

/** What XML forbids or discourages, a carriage return (which parsers drop), and text that looks like an escape. */
const UNSAFE = /(?![\t\n])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\uFFFD]|_(?=x[\da-fA-F]{4})/gu;

export function escapeUnit(unit: string): string {
  return `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
}

/**
 * Spells the characters that XML cannot hold as Office does.
 *
 * ```ts
 * import { strictEqual } from "node:assert";
 * strictEqual(protectCharacters("a\vb"), "a_x000B_b");
 * strictEqual(restoreCharacters("a_x000B_b"), "a\vb");
 * ```
 */
export function protectCharacters(text: string): string {
  return text.replace(UNSAFE, (character) => character.split("").map(escapeUnit).join(""));
}

export function restoreCharacters(text: string): string {
  return text.includes("_x")
    ? text.replace(/_x([\da-fA-F]{4})_/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
    : text;
}

/** Any text as the content of an element. */
export function xmlText(text: string): string {
  return escapeXml(protectCharacters(text));
}

/** Any text as the value of an attribute in double quotes. */
export function xmlAttribute(text: string): string {
  return escapeAttribute(protectCharacters(text));
}
