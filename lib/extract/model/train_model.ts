import { crc32 } from "node:zlib";
import { commonest, tally } from "../../base/mod.ts";
import type { Course } from "../../course/mod.ts";
import { fitLogistic } from "../../learn/logistic_regression.ts";
import type { Input } from "../../page/mod.ts";
import { NO_ITEM } from "../ballot.ts";
import { itemOfLabel, judgePage } from "../evaluation/judge.ts";
import { layoutsOf, type ReadSite } from "../evaluation/read_site.ts";
import { Extractor } from "../extractor.ts";
import { mainItem, Strength } from "../headings/meaning.ts";
import type { ItemReader } from "../item_reader.ts";
import type { Sample } from "../methods/method.ts";
import { coursePages } from "../sheet/course_pages.ts";
import {
  type Calibration,
  combineModels,
  EMPTY_MODEL,
  type ExtractionModel,
  type TextModel,
} from "./extraction_model.ts";
import { type LabelledSample, labelledSamples } from "./labelled_samples.ts";
import { isOnPage, stepsOf } from "./order_steps.ts";
import { type TextExample, trainTexts } from "./train_texts.ts";

/** A labelled site with its courses found among the candidates. */
export interface TrainingSite {
  name: string;
  samples: LabelledSample[];
}

const ORDERS_PER_SITE = 4;
/** Confidence is fitted only to this many values or more, with this many of them wrong. */
const CALIBRATION_NEEDS = { values: 500, errors: 10 } as const;
/** An SVM of the user's own needs this many texts to be worth half the vote. */
const FEWEST_OWN_TEXTS = 200;

export const siteKey = (name: string): string => crc32(name).toString(16);

export function trainingSite(site: ReadSite, extractor: Extractor): TrainingSite {
  extractor.useLayouts(layoutsOf(site, extractor));
  return { name: site.name, samples: labelledSamples(site.files, extractor) };
}

function textsOf({ candidates, items }: Sample, source: string, reader: ItemReader): TextExample[] {
  return candidates.flatMap((candidate, index) => {
    const { text, heading } = candidate;
    const item = items[index]!.find((key) => reader.isLong(key)) ??
      (heading?.meaning.role === "other" ? NO_ITEM : undefined);
    return item && isOnPage(candidate) ? [{ text, item: item === "notes" ? NO_ITEM : item, source }] : [];
  });
}

/** Trains on texts whose item is known without labels: from records, and from under unmistakable headings. */
export async function trainBaseTexts(
  folders: readonly (readonly Input[])[],
  records: readonly Course[],
): Promise<TextModel | undefined> {
  const extractor = await Extractor.create({ methods: ["heading"] }, EMPTY_MODEL);
  const { reader } = extractor;
  const examples: TextExample[] = records.flatMap((record) =>
    reader.items.filter(({ key, kind }) => kind === "long" && key !== "notes" && record[key])
      .map(({ key }) => ({ text: [record[key]].flat().join("、"), item: key, source: record.institution ?? "" }))
  );
  for (const [source, inputs] of folders.entries()) {
    for (const input of inputs) {
      for await (const page of coursePages(input, extractor)) {
        for (const sample of extractor.examine(page)) {
          const items = sample.candidates.map(({ heading }, i) =>
            heading && mainItem(heading.meaning, Strength.Sure) ? sample.items[i]! : []
          );
          // A copy lets the page that the text was cut from be freed.
          examples.push(...structuredClone(textsOf({ ...sample, items }, String(source), reader)));
        }
      }
    }
  }
  return trainTexts(examples);
}

function trainOrders(sites: readonly TrainingSite[]): ExtractionModel["orders"] {
  return Object.fromEntries(sites.map(({ name, samples }) => [
    siteKey(name),
    samples.filter(({ page }) => page.structure !== "row").slice(0, ORDERS_PER_SITE)
      .map(({ candidates, items }) => stepsOf(candidates, items).map(({ state, symbol }) => `${state} ${symbol}`)),
  ]));
}

/** Each site weighs the same, up to its number of values, because a site's pages repeat its errors. */
function trainCalibration(sites: readonly TrainingSite[]): Calibration | undefined {
  const cases = sites.flatMap(({ samples }) => {
    const own = samples.flatMap(({ examined: { course, findings }, labels }) =>
      judgePage([course], [labels], {}).flatMap(({ item, found, isRight }) => {
        const features = findings.doubts.get(item === "semester" ? "term" : itemOfLabel(item));
        return found !== undefined && features ? [{ features, isRight }] : [];
      })
    );
    return own.map((one) => ({ ...one, weight: Math.min(1, 40 / own.length) }));
  });
  if (
    cases.length < CALIBRATION_NEEDS.values || cases.filter(({ isRight }) => !isRight).length < CALIBRATION_NEEDS.errors
  ) return undefined;
  const weights = cases.map(({ weight }) => weight);
  return fitLogistic(cases.map(({ features }) => features), cases.map(({ isRight }) => isRight), { weights }).map((
    weight,
  ) => Number(weight.toFixed(3)));
}

/** Headings that the lexicon is unsure of, with the item that the labels nearly always put under them. */
function learnHeadings(samples: readonly Sample[]): Record<string, string> {
  const uses = new Map<string, Map<string, number>>();
  for (const { candidates, items } of samples) {
    for (const [index, { heading }] of candidates.entries()) {
      if (!heading || items[index]!.length > 1 || heading.meaning.items.get(items[index]![0]!) === Strength.Sure) {
        continue;
      }
      tally(
        uses.get(heading.label) ?? uses.set(heading.label, new Map()).get(heading.label)!,
        items[index]![0] ?? NO_ITEM,
      );
    }
  }
  return Object.fromEntries([...uses].flatMap(([label, counts]) => {
    const [[item, count], ...others] = commonest(counts) as [[string, number], ...[string, number][]];
    return item !== NO_ITEM && count >= 4 * others.reduce((sum, [, other]) => sum + other, 0) ? [[label, item]] : [];
  }));
}

/** A model of the user's own labelled pages, to add to the shipped one. It holds names and phrases from those pages. */
export function trainOwnModel(sites: readonly TrainingSite[], reader: ItemReader): ExtractionModel {
  const samples = sites.flatMap((site) => site.samples);
  const texts = sites.flatMap(({ name, samples }) => samples.flatMap((sample) => textsOf(sample, name, reader)));
  const listed = (key: string) => [...new Set(samples.flatMap(({ labels }) => [labels[key] ?? []].flat() as string[]))];
  const openings = Map.groupBy(texts.filter(({ item }) => item !== NO_ITEM), ({ item }) => item);
  const textModel = texts.length >= FEWEST_OWN_TEXTS ? trainTexts(texts) : undefined;
  return {
    ...EMPTY_MODEL,
    texts: textModel ? [textModel] : [],
    orders: trainOrders(sites),
    calibration: trainCalibration(sites),
    headings: learnHeadings(samples),
    lists: Object.fromEntries(["title", "instructors", "department", "room"].map((key) => [key, listed(key)])),
    examples: Object.fromEntries(
      [...openings].map(([item, own]) => [item, [...new Set(own.map(({ text }) => text.slice(0, 24)))].slice(0, 20)]),
    ),
  };
}

/**
 * The model to ship: texts from pages and records, and from labelled sites only the order of items and confidence.
 * Sites that the rules were written for give too few errors to learn doubt from, so `harder` ones join them for that.
 */
export async function trainBaseModel(
  texts: TextModel,
  sites: readonly ReadSite[],
  { harder }: { harder: readonly ReadSite[] },
): Promise<ExtractionModel> {
  const withTexts = { ...EMPTY_MODEL, texts: [texts] };
  const read = async (model: ExtractionModel, own: readonly ReadSite[]) => {
    const extractor = await Extractor.create({}, model);
    return own.map((site) => trainingSite(site, extractor));
  };
  const ordered = combineModels(withTexts, { ...EMPTY_MODEL, orders: trainOrders(await read(withTexts, sites)) });
  return { ...ordered, calibration: trainCalibration(await read(ordered, [...sites, ...harder])) };
}
