import { type OnProgress, WorkerPool, workerUrl } from "../base/mod.ts";
import { type Input, type Listing, type Page, readPages } from "../page/mod.ts";
import { type BatchResult, extractBatch } from "./extract_batch.ts";
import { Extractor } from "./extractor.ts";
import { chooseSample } from "./layout/choose_sample.ts";
import type { Layout } from "./layout/layout.ts";
import { learnLayouts } from "./layout/learn_layouts.ts";
import type { Settings } from "./settings.ts";
import { addSummary, emptySummary, type Summary } from "./summary.ts";

export interface RunOptions {
  /**
   * Threads to work on, the caller's included. The records are the same for any number.
   * @default one per processor, up to 8, and fewer for a small input
   */
  workers?: number;
  onProgress?: OnProgress;
}

const BATCH = { files: 64, bytes: 2 ** 20 } as const;
/** Starting a worker costs about as much as extracting this many batches. */
const BATCHES_PER_WORKER = 8;
/** Of a file with many pages, such as a booklet, this many go into the sample. */
const SAMPLED_PAGES = 12;

function batchesOf(inputs: readonly Input[]): Input[][] {
  const batches: Input[][] = [];
  let bytes = Infinity;
  for (const input of inputs) {
    if (bytes >= BATCH.bytes || batches.at(-1)!.length >= BATCH.files) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)!.push(input);
    bytes += input.size;
  }
  return batches;
}

async function samplePages(inputs: readonly Input[]): Promise<Page[]> {
  const pages: Page[] = [];
  for (const input of inputs.length < 3 ? [] : chooseSample(inputs)) {
    try {
      let count = 0;
      for await (const page of readPages(input)) if (pages.push(page) && ++count === SAMPLED_PAGES) break;
    } catch { /* The second pass reports it. */ }
  }
  return pages;
}

/** One run over some files, in two passes: learn their layouts from a sample, then extract them all. */
export class Extraction {
  /** Complete once {@link run} has ended. */
  readonly summary: Summary;
  layouts: readonly Layout[] = [];
  readonly #inputs: readonly Input[];
  readonly #settings: Settings;

  constructor({ inputs, failed, passedOver }: Listing, settings: Settings) {
    this.summary = { ...emptySummary(), failed: [...failed], passedOver };
    this.#inputs = inputs;
    this.#settings = settings;
  }

  /** The records as JSON Lines, a batch at a time, in the order of the inputs. */
  async *run({ workers, onProgress }: RunOptions = {}): AsyncGenerator<Uint8Array> {
    const batches = batchesOf(this.#inputs);
    const threads = workers ??
      Math.min(navigator.hardwareConcurrency, 8, Math.ceil(batches.length / BATCHES_PER_WORKER));
    // This thread keeps the extractor that learned the layouts, and with it all that it has remembered.
    using pool = new WorkerPool<Settings, readonly Input[], BatchResult>(
      () => Promise.resolve((inputs) => extractBatch(inputs, extractor)),
      { module: workerUrl("./worker", import.meta.url), threads: Math.min(threads, batches.length) },
    );
    const extractor = await Extractor.create(this.#settings);
    this.layouts = this.#settings.layouts ?? learnLayouts(await samplePages(this.#inputs), extractor);
    extractor.useLayouts(this.layouts);
    let index = 0;
    let done = 0;
    for await (const { lines, summary } of pool.run(batches, { ...this.#settings, layouts: this.layouts })) {
      addSummary(this.summary, summary);
      onProgress?.(done += batches[index++]!.length, this.#inputs.length);
      yield lines;
    }
  }
}
