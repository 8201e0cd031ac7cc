import { cannot } from "../../base/mod.ts";
import { listInputs, type Page } from "../../page/mod.ts";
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
export async function readSite({ name, pages }: LabelledSite, extractor: Extractor): Promise<ReadSite> {
  const files: ReadPage[] = [];
  for (const labelled of pages) {
    const { inputs, failed } = listInputs([labelled.path]);
    try {
      if (failed.length) throw failed[0]!.reason;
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
