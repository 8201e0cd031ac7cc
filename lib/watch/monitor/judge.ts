import type { WebError } from "../../web/mod.ts";
import type { Filter } from "../filter.ts";
import { intervalMs } from "../interval.ts";
import { type Event, noticeOf } from "../notices/notice_of.ts";
import { compareSnapshots, pagesOnlyIn } from "../snapshot.ts";
import type { Outcome } from "../store/watch_store.ts";
import type { Snapshot, Watch, WatchState } from "../watch.ts";
import type { Observation } from "./observe_page.ts";

/** Checks in a row: that fail before it is told, and that agree before a page counts as settled. */
const IN_A_ROW = { failing: 3, settled: 10 } as const;
/** The second return to the state before shows that a page flips. The first may be a correction. */
const FLIPPING_RETURNS = 2;
/** A failed check is repeated after this long, doubled each time, unless the timer is shorter. */
const FIRST_RETRY_MS = 15 * 60_000;

type Change = Omit<Event, "at">;

/** Decides what one observation means for a watch. It reads stored versions and writes nothing. */
class Judgement {
  readonly state: WatchState;
  version: Snapshot | undefined;
  readonly #watch: Watch;
  readonly #stored: (number: number) => Snapshot;
  readonly #comparisons = new Map<string, ReturnType<typeof compareSnapshots>>();
  readonly #filter: Filter;

  constructor(watch: Watch, stored: (number: number) => Snapshot) {
    const { kinds, least, region, ignore, items } = watch;
    this.state = { ...watch.state };
    this.#watch = watch;
    this.#stored = stored;
    this.#filter = { kinds, least, region, ignore, items };
  }

  /** Keeps the snapshot if it is a new version, and gives the change to report, if any. */
  async see(snapshot: Snapshot, accept?: boolean): Promise<Change | undefined> {
    const { state } = this;
    const { latest = 0, baseline } = state;
    if (!latest || await this.#isNew(snapshot, latest)) [this.version, state.latest] = [snapshot, latest + 1];
    const current = state.latest!;
    if (!baseline || accept) return void Object.assign(state, { baseline: current, previous: undefined, returns: 0 });
    state.steady = state.returns && await this.#differ(latest, current) ? 0 : state.steady + 1;
    if (state.steady >= IN_A_ROW.settled) [state.previous, state.returns] = [undefined, 0];
    if (!await this.#differ(baseline, current)) return undefined;

    const isReturn = state.previous && !await this.#differ(state.previous, current);
    if (isReturn && state.returns >= FLIPPING_RETURNS) return undefined;
    Object.assign(state, {
      previous: baseline,
      baseline: current,
      returns: isReturn ? state.returns + 1 : 0,
      steady: 0,
    });
    const kind = (["changed", "reverted", "flipping"] as const)[state.returns]!;
    return { kind, change: { ...await this.#compare(baseline, current, this.#filter), from: baseline, to: current } };
  }

  /** Gives the trouble to report: once when it starts, however long it lasts and whatever form it takes. */
  suffer({ trouble, message }: WebError): Change | undefined {
    const { state } = this;
    const kind = trouble === "gone" ? "gone" : "failing";
    Object.assign(state, { status: kind, problem: message, failures: state.failures + 1 });
    if (state.announced === "gone" || state.announced === kind) return undefined;
    if (kind === "failing" && state.failures < IN_A_ROW.failing) return undefined;
    state.announced = kind;
    return { kind, problem: message };
  }

  /** Gives whether trouble had been reported. */
  recover(): boolean {
    const { state } = this;
    const wasAnnounced = !!state.announced;
    const status = state.returns >= FLIPPING_RETURNS ? "flipping" : "ok";
    Object.assign(state, { status, failures: 0, problem: undefined, announced: undefined });
    return wasAnnounced;
  }

  async #isNew(snapshot: Snapshot, latest: number): Promise<boolean> {
    const old = this.#stored(latest);
    if (!pagesOnlyIn(snapshot, old).length && !pagesOnlyIn(old, snapshot).length) return false;
    this.version = snapshot;
    const isNew = (await this.#compare(latest, latest + 1, {})).comparison.changed ||
      await this.#differ(latest, latest + 1);
    this.version = undefined;
    return isNew;
  }

  async #differ(from: number, to: number): Promise<boolean> {
    return from !== to && (await this.#compare(from, to, this.#filter)).comparison.changed;
  }

  #compare(from: number, to: number, filter: Filter): ReturnType<typeof compareSnapshots> {
    const key = JSON.stringify([from, to, filter]);
    const snapshotOf = (number: number) => number > this.#watch.state.latest! ? this.version! : this.#stored(number);
    if (!this.#comparisons.has(key)) {
      this.#comparisons.set(
        key,
        compareSnapshots([snapshotOf(from), snapshotOf(to)], { ...filter, site: this.#watch.site }),
      );
    }
    return this.#comparisons.get(key)!;
  }
}

export interface JudgeOptions {
  stored(number: number): Snapshot;
  /** When the round of checks began. Timers count from here, so that they keep in step with cron. */
  startedAt: number;
  /** Make this version the baseline without a notice. */
  accept?: boolean;
}

/** The new state of a watch, with any new version and notices. */
export async function judge(watch: Watch, seen: Observation & JudgeOptions): Promise<Outcome> {
  const { snapshot, problem, memory, startedAt } = seen;
  const judgement = new Judgement(watch, seen.stored);
  const at = new Date().toISOString();
  const change = snapshot && await judgement.see(snapshot, seen.accept);
  const events = problem
    ? [change, judgement.suffer(problem)]
    : [judgement.recover() ? { ...change, kind: "back" as const } : change];
  const state = { ...judgement.state, ...memory, checkedAt: at };
  const retryMs = state.status === "failing" && !snapshot ? FIRST_RETRY_MS * 2 ** (state.failures - 1) : Infinity;
  const due = Math.max(
    startedAt + Math.min(intervalMs(watch.every), retryMs),
    Math.min(problem?.retryAt ?? 0, startedAt + intervalMs("1w")),
  );
  return {
    state,
    dueAt: new Date(due).toISOString(),
    version: judgement.version,
    notices: events.flatMap((event) => event ? [noticeOf(watch, { ...event, at })] : []),
  };
}
