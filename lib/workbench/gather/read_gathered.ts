import { resolveSettings } from "../../api/extraction/resolve_settings.ts";
import { applyTemplate, chooseTemplate, type Template } from "../../api/templates/mod.ts";
import { causeOf, type Language } from "../../base/mod.ts";
import type { SentPage } from "../../collect/mod.ts";
import { type Course, ITEMS } from "../../course/mod.ts";
import { Extractor } from "../../extract/mod.ts";
import { readHtml } from "../../page/mod.ts";
import { itemValue } from "../../view/course/item_text.ts";
import { textOf } from "../../view/mod.ts";
import type { Bench } from "../bench.ts";
import { valueText, violationText } from "../templates/record_text.ts";
import { readSaved, savedTemplates } from "../templates/saved_templates.ts";
import { statementRows } from "../templates/statement_rows.ts";

/** What a page gave. */
export interface Reading {
  title: string;
  records: Course[];
  /** The file of the template that read it. Without one, extraction was automatic. */
  template?: string;
  /** The first record's values under their labels. */
  values: [string, string][];
  warnings: string[];
}

/** Prepares to read pages, each by the saved template that fits it best, or else automatically. */
export async function gatheredReader(bench: Bench, lang: Language): Promise<(page: SentPage) => Promise<Reading>> {
  const files = new Map<Template, string>();
  const unreadable: string[] = [];
  for (const file of savedTemplates(bench)) {
    try {
      files.set(await readSaved(file, bench), file);
    } catch (error) {
      unreadable.push(causeOf(error));
    }
  }
  // Corrections made in Review count here too.
  const anyPage = { id: "", location: `${bench.workspace.gathered}/page`, size: 0 };
  const extractor = await Extractor.create(await resolveSettings({}, [anyPage]));
  return async (sent) => {
    const page = readHtml(sent.html, { id: sent.url, source: { location: sent.url } });
    const fit = files.size ? await chooseTemplate(sent, [...files.keys()]) : undefined;
    const reading = fit ? await byTemplate(sent, fit.template, lang) : automatically(extractor.extract(page), lang);
    const values = reading.values.filter(([, text]) => text);
    const named = textOf(reading.records[0]?.title ?? reading.records[0]?.name, lang);
    return {
      ...reading,
      title: named || page.title || values[0]?.[1] || sent.url,
      template: fit && files.get(fit.template),
      values,
      warnings: [...unreadable, ...reading.warnings],
    };
  };
}

type Found = Pick<Reading, "records" | "values" | "warnings">;

function automatically(records: Course[], lang: Language): Found {
  const items = records.length ? ITEMS.filter(({ kind }) => kind !== "derived") : [];
  const values = items.map(({ key, names }): [string, string] => [names[lang], `${itemValue(records[0]!, key, lang)}`]);
  return { records, values, warnings: [] };
}

async function byTemplate(page: SentPage, template: Template, lang: Language): Promise<Found> {
  const records = await applyTemplate(page, template);
  const { description, rows } = statementRows(template, lang);
  const labelOf = (statement: string) => rows.find(({ name }) => name === statement)?.label ?? statement;
  return {
    records,
    values: rows.map(({ name, label }) => [label, valueText(records[0]!, name, { description, lang })]),
    warnings: records.violations.map((violation) =>
      `${labelOf(violation.statement)}: ${violationText(violation, lang)}`
    ),
  };
}
