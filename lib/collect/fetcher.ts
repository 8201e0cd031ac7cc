import { extname } from "node:path";
import type { Extractor } from "../extract/mod.ts";
import {
  extensionOf,
  NOT_MODIFIED,
  type Renderer,
  type Reply,
  successful,
  validatorsOf,
  type WebClient,
  WebError,
  withoutSession,
} from "../web/mod.ts";
import { CACHE_FOLDER, type Collection, digestOf, type Entry, fileNameOf } from "./collection.ts";
import { examine } from "./examine.ts";
import type { Target } from "./frontier.ts";
import { LIKELY } from "./promise_of.ts";
import type { Site } from "./site.ts";

/** A URL's entry, with its bytes if it has any. */
export interface Visit {
  entry: Entry;
  bytes?: Uint8Array;
  /** It reads like a busy, login or error page. So may an index with a notice on it, so its links still count. */
  excuse?: WebError;
}

export interface FetcherTools {
  client: WebClient;
  renderer?: Renderer;
  extractor: Extractor;
  collection: Collection;
  site: Site;
}

const SITEMAPS = [".xml", ".gz", ".txt"];
const NO_DOCUMENT = [".xml", ".gz", ".json", ".bin"];
const MOST_SESSION_PAGES = 3;
const NOT_DONE = -1;

/** Gets the pages of a crawl: from the collection where it has them, or else from the site and into the collection. */
export class Fetcher {
  /** Syllabi saved by this run, for the first time or with new bytes. */
  saved = 0;
  readonly #tools: FetcherTools;
  readonly #urlsByDigest = new Map<string, string>();
  #isSessionOpen = false;
  #hasSucceeded = false;

  constructor(tools: FetcherTools) {
    this.#tools = tools;
    for (const { sha256, url } of tools.collection.pages) if (sha256) this.#urlsByDigest.set(sha256, url);
  }

  /** Whether a URL has been dealt with, in this round and in the way that the plan asks. */
  isDone(url: string): boolean {
    const { entries, progress } = this.#tools.collection;
    const entry = entries.get(url);
    if (!entry || entry.added !== undefined) return !!entry;
    return entry.round === progress.round && this.#suitsPlan(entry);
  }

  /** What the collection has for a URL, if that is enough. */
  recall(url: string): Visit | undefined {
    const { collection } = this.#tools;
    const { to = url } = collection.entries.get(url) ?? {};
    if (!this.isDone(url) || !this.isDone(to)) return undefined;
    const entry = collection.entries.get(to)!;
    const bytes = collection.bytesOf(entry);
    return bytes || !(entry.file ?? entry.cache) ? { entry, bytes } : undefined;
  }

  /** Throws a `WebError` for a page that should be tried again by the next run. */
  async fetch(target: Target): Promise<Visit> {
    if (!this.#isSessionOpen) await this.#openSession();
    const attempt = this.#fetch(target);
    const refusal = await attempt.then(({ excuse }) => excuse, (error) => error);
    // The session may have run out during a long crawl.
    const isLockedOut = refusal instanceof WebError && refusal.trouble === "login" && this.#hasSucceeded;
    return isLockedOut && await this.#openSession() ? this.#fetch(target) : attempt;
  }

  /** Cookies are never written down, so the pages that set them are asked again. False if there are none. */
  async #openSession(): Promise<boolean> {
    const { client, collection } = this.#tools;
    const openers = [...collection.entries.values()].filter((entry) =>
      entry.opensSession && entry.round === collection.progress.round
    );
    [this.#isSessionOpen, this.#hasSucceeded] = [true, false];
    for (const entry of openers.slice(0, MOST_SESSION_PAGES)) {
      await client.request(entry.url, { publicOnly: entry.public }).catch(() => {});
    }
    return openers.length > 0;
  }

  #suitsPlan({ kind, file, cache, rendered = false }: Entry): boolean {
    const { all, render } = this.#tools.collection.progress.plan!;
    const isHtml = extname(file ?? cache ?? "") === ".html";
    return !(all && kind === "other" && !file && (isHtml || !cache)) && !(render && isHtml && !rendered);
  }

  async #fetch(target: Target): Promise<Visit> {
    const { client, collection, site } = this.#tools;
    const known = collection.entries.get(target.url);
    const kept = known && known.kind !== "gone" && this.#suitsPlan(known) ? collection.bytesOf(known) : undefined;
    const { round } = collection.progress;
    try {
      const reply = await client.request(target.url, {
        publicOnly: target.publicOnly,
        // What scripts build can change while their page does not.
        validators: kept && !known?.rendered ? known : undefined,
        follows: (url) => !!target.named || site.has(url),
      }).then(successful);
      if (reply.status !== NOT_MODIFIED) return await this.#keep(reply, target);
      if (!known || !kept) throw new WebError("error", "the server answered 304 to a plain request");
      return { entry: await collection.save({ ...known, round }), bytes: kept };
    } catch (error) {
      const isGone = error instanceof WebError && error.trouble === "gone";
      if (!isGone || !known?.file && (target.named === "start" || target.named === "list")) throw error;
      // The file stays: a page that has left the site cannot be collected again.
      const { file, fetchedAt = new Date().toISOString() } = known ?? {};
      return { entry: await collection.save({ url: target.url, file, fetchedAt, kind: "gone", round }) };
    }
  }

  async #keep(reply: Reply, target: Target): Promise<Visit> {
    const { collection, extractor, renderer } = this.#tools;
    const { round, plan } = collection.progress;
    const [url, extension] = [withoutSession(reply.url), extensionOf(reply)];
    const rendered = renderer && extension === ".html" || undefined;
    const bytes = rendered ? await renderer!.render(reply) : reply.bytes;
    const finding = NO_DOCUMENT.includes(extension) ? {} : await examine({ bytes, extension }, extractor);
    const known = collection.entries.get(target.url);
    const isPromising = !!target.named || known?.kind === "syllabus" || (target.promise ?? 0) >= LIKELY;
    // A scan cannot be judged by its text.
    const isSyllabus = !!finding.course || !!finding.isUnreadable && extension === ".pdf" && isPromising;
    if (!isSyllabus && known?.file && known.kind !== "other") {
      throw finding.trouble ?? new WebError("error", "it is no longer a syllabus, so the earlier copy is kept");
    }
    const excuse = isPassing(finding.trouble, target) ? finding.trouble : undefined;
    if (excuse && known?.file) throw excuse;
    this.#hasSucceeded ||= !excuse;

    const sha256 = digestOf(bytes);
    const original = this.#urlsByDigest.get(sha256) ?? url;
    const isCopy = original !== url && !known?.file && collection.entries.get(original)?.sha256 === sha256;
    const kind = !isSyllabus ? "other" : isCopy ? "duplicate" : "syllabus";
    const name = fileNameOf(url, extension);
    const isWanted = plan!.all && !excuse && !SITEMAPS.includes(extension) && !NO_DOCUMENT.includes(extension);
    const place = kind === "syllabus" || kind === "other" && (isWanted || collection.entries.get(url)?.file)
      ? { file: name }
      : (extension === ".html" || SITEMAPS.includes(extension)) && { cache: `${CACHE_FOLDER}/${name}` };
    const common = {
      fetchedAt: new Date().toISOString(),
      round: excuse ? NOT_DONE : round,
      public: reply.isPublic,
      via: known?.via ?? target.from?.url,
    };
    const opensSession = reply.opensSession || known?.opensSession || undefined;
    if (kind === "syllabus") {
      this.#urlsByDigest.set(sha256, url);
      if (collection.entries.get(url)?.sha256 !== sha256) this.saved++;
    }
    const isMoved = url !== target.url;
    const entry = await collection.save({
      ...place,
      ...common,
      ...!excuse && validatorsOf(reply),
      url,
      ...{ kind, sha256, rendered, opensSession: isMoved ? undefined : opensSession },
    }, bytes);
    if (isMoved) {
      await collection.save({ url: target.url, ...common, kind: "redirect", to: url, opensSession });
    }
    return { entry, bytes, excuse };
  }
}

/** Whether a page's trouble may be over by the next run. An error for a guessed code only means that there is none. */
function isPassing(error: WebError | undefined, { named }: Target): boolean {
  return !!error && error.trouble !== "gone" && !(error.trouble === "error" && named === "guess");
}
