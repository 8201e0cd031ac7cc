import type { Language } from "../base/mod.ts";
import type { Validators } from "../web/reply.ts";
import type { PageComparison } from "./compare_pages.ts";
import type { Filter } from "./filter.ts";

/** What a user sets on a watch, and may change later. */
export interface WatchOptions extends Filter {
  /** What notices call it. @default its URL */
  name?: string;
  /** The time between checks: `30m`, `6h`, `1d`, `2w`. @default "1d" */
  every?: string;
  /** An Atom file that its notices are written to. Several watches may share one. */
  feed?: string;
  /** A URL that its notices are posted to, as JSON. */
  webhook?: string;
  /** Run the page's scripts in an installed Chromium. @default false */
  render?: boolean;
  /** The language of its notices. @default "en" */
  lang?: Language;
}

export interface WatchSettings extends WatchOptions {
  url: string;
  every: string;
  lang: Language;
  /** For a collected site: the name of the folder, beside the store, in which its crawl is kept. */
  site?: string;
}

/** Where a watch stands. Versions are numbered from 1 within a watch. */
export interface WatchState {
  status: "new" | "ok" | "flipping" | "failing" | "gone";
  checkedAt?: string;
  /** Why the last check failed. */
  problem?: string;
  /** Failed checks in a row. */
  failures: number;
  /** The trouble that the last notice told of, while it lasts. */
  announced?: "gone" | "failing";
  /** The newest version. */
  latest?: number;
  /** The last version reported, against which changes add up. */
  baseline?: number;
  /** The baseline before that, to which a page may return. */
  previous?: number;
  /** How many times in a row it has returned to the state before. */
  returns: number;
  /** Checks in a row that found it in one state. */
  steady: number;
  validators?: Validators;
  /** It was once fetched from a public address, and may never be from a private one. */
  isPublic?: boolean;
}

export interface Watch extends WatchSettings {
  id: number;
  dueAt: string;
  state: WatchState;
}

/** Something that a watch has to tell. */
export interface WatchNotice {
  /** Unique among all stores, and the same on every attempt to deliver it. */
  id: string;
  watch: number;
  name: string;
  url: string;
  at: string;
  kind: "changed" | "reverted" | "flipping" | "gone" | "failing" | "back";
  /** Its heading and its body, in the watch's language. */
  title: string;
  text: string;
  /** The versions that were compared, and what differs between them. */
  from?: number;
  to?: number;
  comparison?: Partial<PageComparison>;
}

/** One page of a version. Its name gives its format. */
export interface StoredPage {
  url: string;
  name: string;
  sha256: string;
  read(): Uint8Array;
}

/** A page or a site as it was at one check. */
export type Snapshot = readonly StoredPage[];
