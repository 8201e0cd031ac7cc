import type { PrintedTable } from "./printed_table.ts";

/** Text that Markdown shows as it is, on one line. */
function escape(text: string): string {
  return text.trim().replace(/[\\`*_[\]<>|~$&]/g, "\\$&").replace(/\r\n?|\n/g, "<br>");
}

/** At the start of a paragraph, these would begin a heading, a list or a rule. */
const escapeParagraph = (text: string) => escape(text).replace(/^[#+=-]|(?<=^\d{1,9})[.)]/, "\\$&");

/**
 * A table in GitHub's and Pandoc's Markdown, with numbers aligned to the right.
 *
 * ```ts
 * import { strictEqual } from "node:assert";
 * const columns = [{ name: "科目", isNumeric: false }, { name: "n", isNumeric: true }];
 * strictEqual(formatMarkdown({ columns, rows: [["A|B", "2"]] }), "| 科目 | n |\n| :-- | --: |\n| A\\|B | 2 |\n");
 * ```
 */
export function formatMarkdown({ columns, rows, title, notes = [] }: PrintedTable): string {
  const lines = [
    columns.map(({ name }) => escape(name)),
    columns.map(({ isNumeric }) => isNumeric ? "--:" : ":--"),
    ...rows.map((row) => row.map(escape)),
  ].map((cells) => `| ${cells.join(" | ")} |`);
  const paragraphs = [
    title && `**${escape(title)}**`,
    columns.length && lines.join("\n"),
    ...notes.map(escapeParagraph),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
