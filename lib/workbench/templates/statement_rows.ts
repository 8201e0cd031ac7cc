import type { Language } from "../../base/mod.ts";
import { constantOf, type Description, type Statement, type Template, topDescriptions } from "../../template/mod.ts";
import { isSyllabus, itemOf, withCourseLinks } from "../../template/syllabus.ts";
import { compact } from "../../template/vocabulary.ts";

/** Statements of the syllabus profile that are made from others, and never stand on a page. */
const MADE = new Set([...Object.keys(withCourseLinks({ id: "" })), "field"]);

/** Shipped profiles write their labels as `書名 / Title`. */
export function labelIn(label: string, lang: Language): string {
  const parts = label.split(" / ");
  return parts.length === 2 ? parts[lang === "ja" ? 0 : 1]! : label;
}

function isOffered(statement: Statement, description: Description): boolean {
  if (statement.bindings?.length) return true;
  const item = itemOf(statement, description);
  if (item) return item.kind !== "derived";
  return constantOf(statement) === undefined && !(isSyllabus(description) && MADE.has(statement.name));
}

/** The description that the editor works on, and those of its statements that can be bound. */
export function statementRows(template: Template, lang: Language) {
  const description = topDescriptions(template)[0]!;
  const statements = description.statements.filter((statement) => isOffered(statement, description));
  return {
    description,
    rows: statements.map((statement) => ({
      name: statement.name,
      label: labelIn(statement.label ?? itemOf(statement, description)?.names[lang] ?? statement.name, lang),
      property: compact(statement.property),
      statement,
    })),
  };
}
