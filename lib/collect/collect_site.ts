import { ShirabeError } from "../base/mod.ts";
import { Extractor } from "../extract/mod.ts";
import { type ClientOptions, Renderer, WebClient } from "../web/mod.ts";
import { Collection } from "./collection.ts";
import { type Collected, Crawl, type CrawlOptions } from "./crawl.ts";
import { planOf, type PlanOptions } from "./plan.ts";
import { Site } from "./site.ts";

export interface CollectOptions extends PlanOptions, CrawlOptions, ClientOptions {
  /** The folder to collect into. A run into a folder that has pages already goes on from where the last one stopped. */
  out: string;
  /** Ask again for every page that the folder has, conditionally, and replace those that changed. @default false */
  refresh?: boolean;
}

/** Collects into a folder, through the given client or else one of its own. */
export async function collectSite(
  urls: readonly string[],
  options: CollectOptions & { client?: WebClient },
): Promise<Collected> {
  const { out, refresh, maxPages = 1 } = options;
  if (!out) throw new ShirabeError("Cannot collect: give a folder to collect into");
  if (!(maxPages >= 1)) throw new ShirabeError(`Cannot use the page limit "${maxPages}": give 1 or more`);
  // A wrong call is refused before it leaves a folder behind.
  const plan = planOf(urls, options, urls.length ? undefined : new Collection(out).progress.plan);
  using ownClient = options.client ? undefined : new WebClient(options);
  const client = options.client ?? ownClient!;
  await using renderer = plan.render ? await Renderer.launch(client) : undefined;
  using _lock = Collection.lock(out);

  const collection = new Collection(out);
  const { progress } = collection;
  if (JSON.stringify(plan) !== JSON.stringify(progress.plan)) await collection.note({ plan });
  // A refresh that was cut short is resumed, not begun again.
  if (refresh && (progress.finished || !progress.round)) {
    await collection.note({ round: progress.round + 1, finished: false });
  }
  const extractor = await Extractor.create();
  const collected = await new Crawl({ client, renderer, extractor, collection, site: new Site(plan) }).run(options);
  if (!progress.finished && (collected.stopped ?? "fruitless") === "fruitless") {
    await collection.note({ finished: true });
  }
  return collected;
}
