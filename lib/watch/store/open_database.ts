import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { ShirabeError } from "../../base/mod.ts";

const FORMAT = { application: 0x53485242, version: 1 } as const;
const BUSY_MS = 30_000;

const SCHEMA = `
  PRAGMA application_id = ${FORMAT.application};
  PRAGMA user_version = ${FORMAT.version};
  BEGIN;
  CREATE TABLE store (id TEXT NOT NULL);
  CREATE TABLE watches (
    id INTEGER PRIMARY KEY AUTOINCREMENT, settings TEXT NOT NULL UNIQUE, state TEXT NOT NULL, due_at TEXT NOT NULL
  );
  CREATE TABLE contents (sha256 TEXT PRIMARY KEY, gzip BLOB NOT NULL);
  CREATE TABLE versions (
    watch INTEGER NOT NULL REFERENCES watches ON DELETE CASCADE, number INTEGER NOT NULL, at TEXT NOT NULL,
    PRIMARY KEY (watch, number)
  );
  CREATE TABLE pages (
    watch INTEGER NOT NULL, number INTEGER NOT NULL, url TEXT NOT NULL, name TEXT NOT NULL,
    sha256 TEXT NOT NULL REFERENCES contents,
    FOREIGN KEY (watch, number) REFERENCES versions ON DELETE CASCADE
  );
  CREATE INDEX pages_by_version ON pages (watch, number);
  CREATE INDEX pages_by_content ON pages (sha256);
  CREATE TABLE notices (
    id TEXT NOT NULL UNIQUE, watch INTEGER NOT NULL REFERENCES watches ON DELETE CASCADE, at TEXT NOT NULL,
    notice TEXT NOT NULL, page_gzip BLOB
  );
  CREATE INDEX notices_by_watch ON notices (watch);
  CREATE TABLE undelivered (
    notice TEXT NOT NULL REFERENCES notices (id) ON DELETE CASCADE, channel TEXT NOT NULL, PRIMARY KEY (notice, channel)
  );
  COMMIT;
  PRAGMA journal_mode = WAL;
`;

/** A store appears whole or not at all, so a file without its tables is always damage and never a fresh start. */
function create(path: string): void {
  Deno.mkdirSync(dirname(path), { recursive: true });
  using lock = Deno.openSync(`${path}.create.lock`, { create: true, write: true });
  lock.lockSync(true);
  if (existsSync(path)) return;
  if (existsSync(`${path}-wal`)) throw new ShirabeError("it is missing, though its -wal file is still there");
  const draft = `${path}.${crypto.randomUUID().slice(0, 8)}.part`;
  // Webhook URLs are secrets.
  Deno.writeFileSync(draft, new Uint8Array(), { mode: 0o600 });
  const database = new DatabaseSync(draft);
  database.exec(SCHEMA);
  database.prepare("INSERT INTO store VALUES (?)").run(crypto.randomUUID());
  database.close();
  Deno.renameSync(draft, path);
}

/** Opens a watch store. Throws the cause alone. */
export function openDatabase(path: string, options: { create?: boolean }): DatabaseSync {
  if (options.create && !existsSync(path)) create(path);
  if (!existsSync(path)) throw new ShirabeError("there is no such file; adding a watch makes it");
  if (!Deno.statSync(path).size) throw new ShirabeError("it is empty, so it has been damaged");
  const database = new DatabaseSync(path);
  try {
    database.exec(`PRAGMA busy_timeout = ${BUSY_MS}; PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL`);
    const pragma = (name: string) => Number(database.prepare(`PRAGMA ${name}`).get()![name]);
    if (pragma("application_id") !== FORMAT.application) throw new ShirabeError("it is not a Shirabe watch store");
    const version = pragma("user_version");
    if (version > FORMAT.version) throw new ShirabeError(`it has version ${version}, which needs a newer Shirabe`);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
