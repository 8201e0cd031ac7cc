import { type Description, stated, type Statement, type Template } from "./template.ts";
import { expand, ownTerm } from "./vocabulary.ts";

/** What to override in a statement, or a new one. It is matched by its name, or failing that by its property. */
export type StatementChange = Partial<Statement> & { name: string };

/** What to override in a description, or a new one. Without an id it means the first. */
export interface DescriptionChange extends Partial<Omit<Description, "statements">> {
  statements?: StatementChange[];
}

export interface TemplateChanges {
  descriptions: DescriptionChange[];
  prefixes?: Record<string, string>;
}

function mergeStatements(base: readonly Statement[], changes: readonly StatementChange[]): Statement[] {
  const statements = [...base];
  const names = new Set(changes.map(({ name }) => name));
  for (const change of changes) {
    let index = statements.findIndex(({ name }) => name === change.name);
    if (index < 0) {
      index = statements.findIndex(({ name, property }) => property === change.property && !names.has(name));
    }
    if (index < 0) statements.push({ ...change, property: change.property ?? ownTerm(change.name) });
    else statements[index] = { ...statements[index]!, ...change };
  }
  return statements;
}

function withFullIris(change: StatementChange, prefixes: TemplateChanges["prefixes"]): StatementChange {
  const full = (names?: string[]) => names?.map((name) => expand(name, prefixes));
  const { property, datatypes, classes } = change;
  const iris = { property: property && expand(property, prefixes), datatypes: full(datatypes), classes: full(classes) };
  return { ...change, ...stated(iris) };
}

/** A new template: the base, with each member that the changes state in place of the base's. */
export function mergeTemplates(base: Template, changes: TemplateChanges): Template {
  const prefixes = { ...base.prefixes, ...changes.prefixes };
  const descriptions = [...base.descriptions];
  for (const { statements = [], id, ...rest } of changes.descriptions) {
    const index = id === undefined ? 0 : descriptions.findIndex((description) => description.id === id);
    const earlier = descriptions[index] ?? { id: id ?? "Page", statements: [] };
    descriptions[index < 0 ? descriptions.length : index] = {
      ...earlier,
      ...rest,
      ...rest.classes && { classes: rest.classes.map((name) => expand(name, prefixes)) },
      statements: mergeStatements(earlier.statements, statements.map((change) => withFullIris(change, prefixes))),
    };
  }
  return structuredClone({ descriptions, ...Object.keys(prefixes).length && { prefixes } });
}
