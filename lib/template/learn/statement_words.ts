import { listOf } from "../../text/mod.ts";
import { itemOf } from "../syllabus.ts";
import type { Description, Statement } from "../template.ts";

/** Every word by which people may call a statement: its name, its label in each language, and its headings. */
export function wordsFor(statement: Statement, description: Description): string[] {
  const item = itemOf(statement, description);
  return [
    statement.name,
    ...statement.label?.split(" / ") ?? [],
    ...statement.headings ?? [],
    ...item ? [item.names.ja, item.names.en, ...listOf(item.headings ?? "")] : [],
  ];
}
