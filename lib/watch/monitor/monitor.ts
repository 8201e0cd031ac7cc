import { setTimeout as sleep } from "node:timers/promises";
import { causeOf, type OnProgress, ShirabeError } from "../../base/mod.ts";
import { type ClientOptions, Renderer, WebClient, WebError } from "../../web/mod.ts";
import { intervalMs } from "../interval.ts";
import { deliver, type Undelivered } from "../notices/deliver.ts";
import { StoreError, type WatchStore } from "../store/watch_store.ts";
import type { Watch, WatchNotice } from "../watch.ts";
import { judge } from "./judge.ts";
import { type Observation, observePage } from "./observe_page.ts";

export interface CheckOptions extends ClientOptions {
  /** Watches to check now, whether they are due or not, or `"all"`. @default those that are due */
  ids?: readonly number[] | "all";
  /** Take what the pages now say as their baseline, even if it looks like an error page. It needs `ids`. */
  accept?: boolean;
  /** The terminal: it is given every notice that no earlier call was. If it throws, the notice comes again. */
  onNotice?(notice: WatchNotice): void | Promise<void>;
  onProgress?: OnProgress;
}

/** What one round of checks did. */
export interface Checked {
  checked: number;
  /** The notices that it made. */
  notices: WatchNotice[];
  /** Watches that could not be checked. Their baselines are as they were. */
  failed: { watch: number; url: string; reason: string }[];
  undelivered: Undelivered[];
}

/** Crawls a watched site again. It is handed in because the crawler is not this folder's to import. */
export type ObserveSite = (watch: Watch, tools: { client: WebClient; signal?: AbortSignal }) => Promise<Observation>;

/** A site takes an hour where a page takes a second, so neither waits for the other. */
type Lane = "pages" | "sites";

const HOSTS_AT_ONCE = 8;
/** A watch this nearly due is checked, or one with cron's own period would miss every other run. */
const EARLY = { share: 0.05, mostMs: 60_000 } as const;
const IDLE = { pollMs: 1000, redeliverMs: 60_000 } as const;

const laneOf = ({ site }: Watch): Lane => site ? "sites" : "pages";
const isDue = ({ dueAt, every }: Watch) =>
  Date.parse(dueAt) <= Date.now() + Math.min(EARLY.mostMs, EARLY.share * intervalMs(every));

/** Runs the checks of a store. */
export class Monitor implements Disposable {
  readonly #store: WatchStore;
  readonly #options: CheckOptions;
  readonly #observeSite: ObserveSite;
  readonly #client: WebClient;
  /** One lane's failure stops the other. */
  readonly #failure = new AbortController();
  readonly #signal: AbortSignal;

  constructor(store: WatchStore, { observeSite, ...options }: CheckOptions & { observeSite: ObserveSite }) {
    const { ids, accept, signal } = options;
    if (accept && !Array.isArray(ids)) throw new ShirabeError("Cannot accept pages unseen: name the watches");
    if (ids !== "all") ids?.forEach((id) => store.watch(id));
    this.#store = store;
    this.#options = options;
    this.#observeSite = observeSite;
    this.#signal = AbortSignal.any([this.#failure.signal, ...signal ? [signal] : []]);
    this.#client = new WebClient({ ...options, signal: this.#signal });
  }

  /** Checks what is due, once, and delivers whatever is waiting. */
  async check(): Promise<Checked> {
    const result: Checked = { checked: 0, notices: [], failed: [], undelivered: [] };
    await this.#together((["pages", "sites"] as const).map(async (lane) => {
      const hasChecked = await this.#checkLane(lane, result);
      if (hasChecked || lane === "pages") result.undelivered = await this.#deliver();
    }));
    return result;
  }

  /** Keeps checking until the signal stops it. It sees watches that other processes add, change or remove. */
  async run(onRound?: (round: Checked) => void): Promise<void> {
    await this.#together((["pages", "sites"] as const).map(async (lane) => {
      for (
        let deliverAt = lane === "pages" ? 0 : Infinity;;
        await sleep(IDLE.pollMs, undefined, { signal: this.#signal })
      ) {
        const round: Checked = { checked: 0, notices: [], failed: [], undelivered: [] };
        await this.#checkLane(lane, round);
        if (round.notices.length || Date.now() >= deliverAt) {
          round.undelivered = await this.#deliver();
          deliverAt = Date.now() + IDLE.redeliverMs;
        }
        if (round.checked || round.undelivered.length) onRound?.(round);
      }
    }));
  }

  [Symbol.dispose](): void {
    this.#client[Symbol.dispose]();
  }

  /** Waits until all have ended, so that none outlives the store. Being stopped by the caller is no failure. */
  async #together(works: Promise<void>[]): Promise<void> {
    await Promise.all(works.map((work) => work.catch((error) => this.#signal.aborted || this.#failure.abort(error))));
    this.#failure.signal.throwIfAborted();
  }

  #deliver(): Promise<Undelivered[]> {
    return deliver(this.#store, { client: this.#client, signal: this.#signal, onNotice: this.#options.onNotice });
  }

  /** Gives whether there was anything to check. */
  async #checkLane(lane: Lane, result: Checked): Promise<boolean> {
    const { ids, onProgress } = this.#options;
    const chosen = () =>
      this.#store.watches().filter((watch) =>
        laneOf(watch) === lane && (ids === "all" || (ids?.includes(watch.id) ?? isDue(watch)))
      );
    if (!chosen().length) return false;
    using _turn = await this.#store.lock(lane, this.#signal);
    // Another process may have done them meanwhile. The longest overdue go first, so that none starves.
    const watches = chosen().sort((a, b) => a.dueAt.localeCompare(b.dueAt));
    const hosts = [...Map.groupBy(watches, ({ url }) => new URL(url).hostname).values()];
    const startedAt = Date.now();
    let renderer: Promise<Renderer> | undefined;
    let done = 0;
    await this.#together(Array.from({ length: HOSTS_AT_ONCE }, async () => {
      for (let own; (own = hosts.shift());) {
        for (const watch of own) {
          await this.#checkOne(watch, {
            result,
            startedAt,
            renderer: () => renderer ??= Renderer.launch(this.#client),
          });
          onProgress?.(++done, watches.length);
        }
      }
    })).finally(() => renderer?.then((open) => open[Symbol.asyncDispose](), () => {}));
    return true;
  }

  async #checkOne(
    watch: Watch,
    round: { result: Checked; startedAt: number; renderer(): Promise<Renderer> },
  ): Promise<void> {
    const { result, startedAt, renderer } = round;
    const [client, signal, { accept }] = [this.#client, this.#signal, this.#options];
    const context = { stored: (number: number) => this.#store.snapshot(watch.id, number), startedAt, accept };
    let outcome;
    try {
      if (!this.#store.find(watch.id)) return;
      const latest = watch.state.latest ? context.stored(watch.state.latest) : undefined;
      const seen = watch.site
        ? await this.#observeSite(watch, { client, signal })
        : await observePage(watch, { client, renderer, latest, accept });
      signal.throwIfAborted();
      outcome = await judge(watch, { ...seen, ...context });
    } catch (error) {
      if (signal.aborted || error instanceof StoreError) throw error;
      // Whatever one page does, the others are still checked.
      const problem = error instanceof WebError ? error : new WebError("error", causeOf(error));
      outcome = await judge(watch, { problem, ...context });
    }
    if (!this.#store.commit(watch, outcome)) return;
    const { status, problem = "" } = outcome.state;
    result.checked++;
    result.notices.push(...outcome.notices.map(({ notice }) => notice));
    if (status === "failing") result.failed.push({ watch: watch.id, url: watch.url, reason: problem });
  }
}
