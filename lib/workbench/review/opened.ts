import { causeOf } from "../../base/mod.ts";
import type { Course } from "../../course/mod.ts";
import type { Layout } from "../../extract/mod.ts";
import { addressOf, type Input, type Listing, listInputs, type Notice } from "../../page/mod.ts";
import type { Roots } from "../files/roots.ts";
import { Refusal } from "../server/refusal.ts";
import { type Entry, entryOf } from "./entry.ts";
import { extractAside } from "./extract_aside.ts";
import { PageReader } from "./page_reader.ts";

export interface Status {
  /** Names this opening in later calls. */
  opening: string;
  paths: readonly string[];
  files: number;
  /** The files read so far, while extraction runs. */
  done?: number;
  error?: string;
}

/** Some files and folders, with the records that are extracted from them in the background. */
export class Opened {
  readonly id: string = crypto.randomUUID();
  readonly inputs: readonly Input[];
  readonly entries: Map<string, Entry> = new Map();
  readonly reader: PageReader = new PageReader();
  /** The records as the table last listed them, which is what "next" follows. */
  order: readonly Entry[] | undefined;
  layouts: readonly Layout[] = [];
  /** Files that gave no record, those that could not be read first. */
  unread: (Notice & { hasFailed: boolean })[] = [];
  readonly #byLocation: Map<string, Input>;
  readonly #stopped = new AbortController();
  readonly #reading: Promise<void>;
  #done: number | undefined = 0;
  #error: string | undefined;

  constructor(readonly paths: readonly string[], readonly roots: Roots) {
    const listing = listInputs(paths);
    this.inputs = listing.inputs;
    this.#byLocation = new Map(this.inputs.map((input) => [addressOf(input), input]));
    this.#reading = this.#read(listing).catch((error) => void (this.#error = causeOf(error)))
      .finally(() => this.#done = undefined);
  }

  status(): Status {
    return { opening: this.id, paths: this.paths, files: this.inputs.length, done: this.#done, error: this.#error };
  }

  entry(id: string): Entry {
    const entry = this.entries.get(id);
    if (entry) return entry;
    throw new Refusal({ ja: `"${id}" というレコードはありません。`, en: `There is no record "${id}".` }, 404);
  }

  /** The input at a location. It is checked again, since it may have become a link after it was listed. */
  input(location: string): Input {
    const input = this.#byLocation.get(location);
    if (!input) throw new Refusal({ ja: `"${location}" は開かれていません。`, en: `"${location}" is not open.` }, 404);
    this.roots.check(input.location);
    return input;
  }

  inputOf(course: Course): Input {
    return this.input(course.source!.location);
  }

  stop(): Promise<void> {
    this.#stopped.abort();
    return this.#reading;
  }

  async #read(listing: Listing): Promise<void> {
    const onBatch = (courses: readonly Course[], done: number) => {
      for (const course of courses) this.entries.set(course.id, entryOf(course));
      this.#done = done;
    };
    const outcome = await extractAside(listing, { onBatch, signal: this.#stopped.signal });
    if (!outcome) return;
    const { failed, skipped } = outcome.summary;
    this.layouts = outcome.layouts;
    this.unread = [...failed, ...skipped].map((notice, index) => ({ ...notice, hasFailed: index < failed.length }));
  }
}
