import { overlap } from "../../text/mod.ts";
import { agrees, itemOfLabel, matchLabels } from "../evaluation/judge.ts";
import { type Labels, labelsOf } from "../evaluation/labels.ts";
import type { ReadPage } from "../evaluation/read_site.ts";
import type { Examined, Extractor } from "../extractor.ts";
import type { ItemReader } from "../item_reader.ts";
import type { Sample } from "../methods/method.ts";

/** A course whose candidates carry the items that its labels show them to hold. */
export interface LabelledSample extends Sample {
  readonly examined: Examined;
  readonly labels: Labels;
}

/** A candidate is part of a long item if this much of it is in the label. */
const CONTAINED = 0.85;

function holders({ candidates, items }: Examined, [key, wanted]: [string, unknown], reader: ItemReader): number[] {
  const item = itemOfLabel(key);
  const indexes = [...candidates.keys()];
  const isChosen = (index: number) => items[index]!.includes(item);
  if (reader.isLong(item)) {
    const label = [wanted].flat().join(" ");
    const share = (text: string) => overlap(text, label) * (text.length + label.length) / (2 * text.length);
    const parts = indexes.filter((index) => {
      const { text } = candidates[index]!;
      return text.length >= Math.min(12, label.length * 0.8) && share(text) >= CONTAINED;
    });
    return parts.some(isChosen) ? parts.filter(isChosen) : parts;
  }
  const readers = indexes.filter((index) => {
    const found = labelsOf({ ...reader.read(candidates[index]!, item) })[key];
    return found != null && agrees(key, found, wanted);
  });
  // A bare 2 may be the credits or the year of study, so an unchosen reading counts only if it is the only one.
  return readers.some(isChosen) ? readers.filter(isChosen) : readers.length === 1 ? readers : [];
}

/** Finds each label among the candidates of its course. An item with no label keeps the extractor's choice. */
export function labelledSamples(pages: readonly ReadPage[], extractor: Extractor): LabelledSample[] {
  return pages.flatMap(({ pages, courses }) => {
    const all = pages.flatMap((page) => extractor.examine(page));
    const matched = matchLabels(all.map(({ course }) => course), courses);
    return courses.flatMap((labels, i) => {
      const examined = all.find(({ course }) => course === matched[i]);
      if (!examined) return [];
      const judged = Object.keys(labels).map(itemOfLabel);
      const items = examined.items.map((own) => own.filter((item) => !judged.includes(item)));
      for (const label of Object.entries(labels)) {
        for (const index of label[1] === null ? [] : holders(examined, label, extractor.reader)) {
          items[index] = [...new Set([itemOfLabel(label[0]), ...items[index]!])];
        }
      }
      return [{ page: examined.page, candidates: examined.candidates, items, examined, labels }];
    });
  });
}
