import { cannot } from "../../base/mod.ts";
import { type Input, listInputs, type Page } from "../../page/mod.ts";
import type { Extractor } from "../extractor.ts";
import { coursePages } from "../sheet/course_pages.ts";
import type { LabelledPage, LabelledSite } from "./labels.ts";

/** A labelled file, read. */
export interface ReadPage extends LabelledPage {
  pages: Page[];
}

export interface ReadSite {
  name: string;
  files: ReadPage[];
}

/** Reads a site's labelled files. One that is missing or unreadable is an error, since it would skew every score. */
export async function readSite({ name, folder, pages }: LabelledSite, extractor: Extractor): Promise<ReadSite> {
  const files: ReadPage[] = [];
  // Collected and zipped pages are no files under the names that their records have.
  let listed: Map<string, Input[]> | undefined;
  for (const labelled of pages) {
    const own = listInputs([labelled.path]);
    if (own.failed.length) listed ??= Map.groupBy(listInputs([folder]).inputs, ({ url, location }) => url ?? location);
    const inputs = own.failed.length ? listed!.get(labelled.path) : own.inputs;
    try {
      if (!inputs) throw own.failed[0]!.reason;
      files.push({
        ...labelled,
        pages: (await Promise.all(inputs.map((input) => Array.fromAsync(coursePages(input, extractor))))).flat(),
      });
    } catch (error) {
      throw cannot("read", labelled.path, error);
    }
  }
  return { name, files };
}
