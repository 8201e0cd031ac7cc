import { type Course, coursesOf } from "../../course/mod.ts";
import { extractBatch } from "../../extract/extract_batch.ts";
import { Extractor } from "../../extract/mod.ts";
import { formatOf, type Input, type Page, readPages } from "../../page/mod.ts";

let shared: Promise<Extractor> | undefined;

export async function pagesOf(input: Input): Promise<Page[]> {
  return await Array.fromAsync(readPages(input));
}

/** The courses in one file, read with no layout, so that two versions of it are read alike. Give its pages if they are at hand. */
export async function coursesIn(input: Input, pages?: readonly Page[]): Promise<Course[]> {
  const extractor = await (shared ??= Extractor.create());
  if (pages && !formatOf(input.id)?.sheets) return pages.flatMap((page) => extractor.extract(page));
  return [...coursesOf((await extractBatch({ inputs: [input] }, extractor)).lines)];
}
