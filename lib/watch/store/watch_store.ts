import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { cannot, ShirabeError } from "../../base/mod.ts";
import type { Snapshot, Watch, WatchNotice, WatchSettings, WatchState } from "../watch.ts";
import { openDatabase } from "./open_database.ts";

export type Channel = "terminal" | "feed" | "webhook";

/** All that one check leaves behind. It is stored whole or not at all. */
export interface Outcome {
  state: WatchState;
  dueAt: string;
  /** A new version, which is `state.latest`. */
  version?: Snapshot;
  notices: { notice: WatchNotice; page?: string }[];
}

/** The store itself is in trouble, as opposed to a watched page. */
export class StoreError extends ShirabeError {}

const LOCK_POLL_MS = 50;

const settingsOf = ({ id: _id, dueAt: _dueAt, state: _state, ...settings }: Watch) => JSON.stringify(settings);

/** Watches, their versions and their notices, in one SQLite file that several processes may share. */
export class WatchStore implements Disposable {
  readonly path: string;
  readonly #database: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();

  constructor(path: string, options: { create?: boolean } = {}) {
    this.path = path;
    this.#database = this.#guard(() => openDatabase(path, options));
    // Locks go by name, so every way to one file must give the same.
    this.path = Deno.realPathSync(path);
  }

  get id(): string {
    return this.#query<{ id: string }>("SELECT id FROM store")[0]!.id;
  }

  watches(): Watch[] {
    return this.#watches("ORDER BY id");
  }

  find(id: number): Watch | undefined {
    return this.#watches("WHERE id = ?", id)[0];
  }

  watch(id: number): Watch {
    const watch = this.find(id);
    if (!watch) throw cannot("find the watch", `${id}`, "there is none with that number");
    return watch;
  }

  /** Adds a watch, or gives the one that has these very settings. */
  add(settings: WatchSettings, first?: Snapshot): Watch {
    return this.#transaction(() => {
      const [same] = this.#watches("WHERE settings = ?", JSON.stringify(settings));
      if (same) return same;
      const now = new Date().toISOString();
      const state: WatchState = {
        status: "new",
        failures: 0,
        returns: 0,
        steady: 0,
        ...first && { latest: 1, baseline: 1 },
      };
      const sql = "INSERT INTO watches (settings, state, due_at) VALUES (?, ?, ?) RETURNING id";
      const { id } = this.#query<{ id: number }>(sql, JSON.stringify(settings), JSON.stringify(state), now)[0]!;
      if (first) this.#addVersion([id, 1, now], first);
      return this.watch(id);
    });
  }

  /** Changes a watch's settings, and makes it due. */
  edit(id: number, settings: WatchSettings): Watch {
    const [same] = this.#watches("WHERE settings = ? AND id <> ?", JSON.stringify(settings), id);
    if (same) throw cannot("change the watch", `${id}`, `it would be the same as watch ${same.id}`);
    this.#query(
      "UPDATE watches SET settings = ?, due_at = ? WHERE id = ?",
      JSON.stringify(settings),
      new Date().toISOString(),
      id,
    );
    return this.watch(id);
  }

  remove(id: number): void {
    this.#transaction(() => {
      const own = this.#query<{ sha256: string }>("SELECT DISTINCT sha256 FROM pages WHERE watch = ?", id);
      this.#query("DELETE FROM watches WHERE id = ?", id);
      const sql = "DELETE FROM contents WHERE sha256 = ? AND NOT EXISTS (SELECT 1 FROM pages WHERE sha256 = ?)";
      for (const { sha256 } of own) this.#query(sql, sha256, sha256);
    });
  }

  /** Stores a check's outcome, unless the watch was changed or removed meanwhile. Gives whether it did. */
  commit(watch: Watch, { state, dueAt, version, notices }: Outcome): boolean {
    return this.#transaction(() => {
      const sql = "UPDATE watches SET state = ?, due_at = ? WHERE id = ? AND settings = ? AND state = ? RETURNING id";
      const expected = [watch.id, settingsOf(watch), JSON.stringify(watch.state)];
      if (!this.#query(sql, JSON.stringify(state), dueAt, ...expected).length) return false;
      if (version) this.#addVersion([watch.id, state.latest!, state.checkedAt!], version);
      for (const { notice, page } of notices) {
        const row = [notice.id, watch.id, notice.at, JSON.stringify(notice), page ? gzipSync(page) : null];
        this.#query("INSERT INTO notices VALUES (?, ?, ?, ?, ?)", ...row);
        for (const channel of ["terminal", watch.feed && "feed", watch.webhook && "webhook"]) {
          if (channel) this.#query("INSERT INTO undelivered VALUES (?, ?)", notice.id, channel);
        }
      }
      return true;
    });
  }

  versions(watch: number): { number: number; at: string }[] {
    return this.#query<{ number: number; at: string }>(
      "SELECT number, at FROM versions WHERE watch = ? ORDER BY number",
      watch,
    )
      .map((row) => ({ ...row }));
  }

  snapshot(watch: number, number: number): Snapshot {
    const sql = "SELECT url, name, sha256 FROM pages WHERE watch = ? AND number = ? ORDER BY rowid";
    const pages = this.#query<{ url: string; name: string; sha256: string }>(sql, watch, number);
    if (!pages.length) throw cannot("find the version", `${number}`, `watch ${watch} has none with that number`);
    return pages.map((page) => ({
      ...page,
      read: () => this.#unzip("SELECT gzip FROM contents WHERE sha256 = ?", page.sha256)!,
    }));
  }

  /** A watch's notices, oldest first. */
  notices(watch: number): WatchNotice[] {
    return this.#notices("WHERE watch = ?", watch);
  }

  /** The notices of a feed's watches: all since a time, and at least the newest `least`. */
  feedNotices(feed: string, { since, least }: { since: string; least: number }): WatchNotice[] {
    const own = "watch IN (SELECT id FROM watches WHERE settings ->> 'feed' = ?)";
    const newest = `SELECT rowid FROM notices WHERE ${own} ORDER BY rowid DESC LIMIT ?`;
    const unwritten = "SELECT notice FROM undelivered WHERE channel = 'feed'";
    return this.#notices(
      `WHERE ${own} AND (at >= ? OR rowid IN (${newest}) OR id IN (${unwritten}))`,
      feed,
      since,
      feed,
      least,
    );
  }

  /** The difference page that was made together with a notice. */
  pageOf(notice: string): string | undefined {
    const bytes = this.#unzip("SELECT page_gzip AS gzip FROM notices WHERE id = ?", notice);
    return bytes && new TextDecoder().decode(bytes);
  }

  undelivered(channel: Channel): WatchNotice[] {
    return this.#notices("WHERE id IN (SELECT notice FROM undelivered WHERE channel = ?)", channel);
  }

  markDelivered(notices: readonly WatchNotice[], channel: Channel): void {
    this.#transaction(() => {
      for (const { id } of notices) {
        this.#query("DELETE FROM undelivered WHERE notice = ? AND channel = ?", id, channel);
      }
    });
  }

  /** Waits for a turn at one kind of work. The system frees the lock of a process that is killed. */
  async lock(work: string, signal?: AbortSignal): Promise<Disposable> {
    const file = this.#guard(() => Deno.openSync(`${this.path}.${work}.lock`, { create: true, write: true }));
    try {
      while (!file.tryLockSync(true)) await sleep(LOCK_POLL_MS, undefined, { signal });
      return file;
    } catch (error) {
      file.close();
      throw error;
    }
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }

  #addVersion(key: [watch: number, number: number, at: string], pages: Snapshot): void {
    this.#query("INSERT INTO versions VALUES (?, ?, ?)", ...key);
    for (const { url, name, sha256, read } of pages) {
      if (!this.#query("SELECT 1 FROM contents WHERE sha256 = ?", sha256).length) {
        this.#query("INSERT INTO contents VALUES (?, ?)", sha256, gzipSync(read()));
      }
      this.#query("INSERT INTO pages VALUES (?, ?, ?, ?, ?)", key[0], key[1], url, name, sha256);
    }
  }

  #watches(condition: string, ...values: SQLInputValue[]): Watch[] {
    type Row = { id: number; settings: string; state: string; due_at: string };
    return this.#query<Row>(`SELECT * FROM watches ${condition}`, ...values).map(({ id, settings, state, due_at }) =>
      this.#guard(() => ({ id, ...JSON.parse(settings), dueAt: due_at, state: JSON.parse(state) }))
    );
  }

  #notices(condition: string, ...values: SQLInputValue[]): WatchNotice[] {
    return this.#query<{ notice: string }>(`SELECT notice FROM notices ${condition} ORDER BY rowid`, ...values)
      .map(({ notice }) => this.#guard(() => JSON.parse(notice)));
  }

  #unzip(sql: string, key: string): Uint8Array | undefined {
    const gzip = this.#query<{ gzip: Uint8Array | null }>(sql, key)[0]?.gzip;
    return gzip ? this.#guard(() => new Uint8Array(gunzipSync(gzip))) : undefined;
  }

  #query<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#guard(() => {
      if (!this.#statements.has(sql)) this.#statements.set(sql, this.#database.prepare(sql));
      return this.#statements.get(sql)!.all(...values) as Row[];
    });
  }

  #transaction<Result>(work: () => Result): Result {
    this.#query("BEGIN IMMEDIATE");
    try {
      const result = work();
      this.#query("COMMIT");
      return result;
    } finally {
      if (this.#database.isTransaction) this.#query("ROLLBACK");
    }
  }

  #guard<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw new StoreError(cannot("use the watch store", this.path, error).message, { cause: error });
    }
  }
}
