import { cannot, LIMITS, MEGABYTE } from "../base/mod.ts";
import { Extractor } from "../extract/mod.ts";
import { userUrl, withoutSession } from "../web/mod.ts";
import { Collection, digestOf, fileNameOf } from "./collection.ts";
import { examine } from "./examine.ts";

/** A page as a browser shows it. */
export interface SentPage {
  url: string;
  html: string;
}

export interface AddedPage {
  /** The URL under which it is filed. */
  url: string;
  /** Its path in the folder. */
  file: string;
  isSyllabus: boolean;
  /** The title of its course. */
  title?: string;
}

let queue: Promise<unknown> = Promise.resolve();

/** Saves a page into a collection. Calls take turns, so that two pages never claim one name. */
export function addPage(folder: string, page: SentPage): Promise<AddedPage> {
  const added = queue.then(() => add(folder, page));
  queue = added.catch(() => {});
  return added;
}

async function add(folder: string, page: SentPage): Promise<AddedPage> {
  const address = withoutSession(userUrl(page.url));
  const bytes = new TextEncoder().encode(page.html);
  if (!page.html.trim()) throw cannot("add", address, "it is empty");
  if (bytes.length > LIMITS.pageBytes) {
    throw cannot("add", address, `it is larger than the limit of ${LIMITS.pageBytes / MEGABYTE} MB`);
  }
  const { course } = await examine({ bytes, extension: ".html" }, await Extractor.create());
  const { code, title, academicYear, instructors, slots } = course ?? {};
  const added = digestOf(code || title ? JSON.stringify([code, title, academicYear, instructors, slots]) : bytes)
    .slice(0, 12);
  const collection = new Collection(folder);
  // Systems that work by forms show every course at one URL. The RDF store keeps a fragment only after `#!`.
  const taken = collection.entries.get(address);
  const url = taken?.file && taken.added !== added ? `${address}#!${added}` : address;
  const file = fileNameOf(url, ".html");
  const kind = course ? "syllabus" : "other";
  await collection.save({ url, file, fetchedAt: new Date().toISOString(), kind, round: 0, added }, bytes);
  return { url, file, isSyllabus: !!course, title };
}
