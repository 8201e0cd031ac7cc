import type { OnProgress } from "../../base/mod.ts";
import { Extractor } from "../extractor.ts";
import { type ExtractionModel, shippedModel } from "../model/extraction_model.ts";
import { siteKey, trainingSite, trainOwnModel } from "../model/train_model.ts";
import type { Settings } from "../settings.ts";
import { itemOfLabel, judgePage, type Verdict } from "./judge.ts";
import { layoutsOf, type ReadSite } from "./read_site.ts";

/** A verdict with its place, and the method that gave the value. */
export interface Finding extends Verdict {
  site: string;
  page: string;
  method: string | undefined;
  confidence: number | undefined;
}

export interface SiteRunOptions {
  /** The sets of methods to judge; `undefined` is the default set. */
  panels: readonly (readonly string[] | undefined)[];
  /** Trains a model of the user's own on the other sites first. */
  train: boolean;
  onProgress?: OnProgress;
}

/** The shipped model without what it learned from this site's labels, if it was trained on them. */
function baseWithout({ name }: ReadSite): ExtractionModel {
  const { [siteKey(name)]: _, ...orders } = shippedModel().orders;
  return { ...shippedModel(), orders };
}

function judgeSite(site: ReadSite, extractor: Extractor): Finding[] {
  const { name, files } = site;
  extractor.useLayouts(
    extractor.tools.settings.layouts ?? layoutsOf(site, extractor),
  );
  return files.flatMap(({ path, pages, courses, isPartial }) =>
    judgePage(pages.flatMap((page) => extractor.extract(page)), courses, { isPartial }).map(
      ({ record, ...verdict }) => {
        const evidence = verdict.found === undefined
          ? undefined
          : record?.evidence?.[verdict.item === "semester" ? "term" : itemOfLabel(verdict.item)];
        return { ...verdict, site: name, page: path, method: evidence?.method, confidence: evidence?.confidence };
      },
    )
  );
}

/** The findings of each panel. No site is read with anything that was trained on its own labels. */
export async function evaluateSites(
  sites: readonly ReadSite[],
  settings: Settings,
  { panels, train, onProgress }: SiteRunOptions,
): Promise<Finding[][]> {
  const labeller = await Extractor.create({ ...settings, methods: undefined });
  const training = train ? sites.map((site) => trainingSite(site, labeller)) : [];
  const findings = panels.map((): Finding[][] => []);
  for (const [index, site] of sites.entries()) {
    const model = train ? trainOwnModel(training.toSpliced(index, 1), labeller.reader) : settings.model;
    for (const [at, methods] of panels.entries()) {
      findings[at]!.push(judgeSite(site, await Extractor.create({ ...settings, methods, model }, baseWithout(site))));
    }
    onProgress?.(index + 1, sites.length);
  }
  return findings.map((own) => own.flat());
}
