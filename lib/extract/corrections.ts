import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { readFile, ShirabeError, writeAtomically } from "../base/mod.ts";
import { type Course, fromStored, parseJsonLines } from "../course/mod.ts";

/** `extract` applies a file of this name to the pages in its folder and below. */
export const CORRECTIONS_FILE = "shirabe-corrections.jsonl";
const VERSION = 1;

/** The right values of some items of one course; `null` says that the page does not state the item. */
export type CorrectedValues = Record<string, unknown>;

export interface Correction {
  /** The page's URL, or its path from the folder of the corrections file. */
  page: string;
  /** Which course of the page: see {@link partOf}. */
  part: string;
  values: CorrectedValues;
}

export const isUrl = (location: string): boolean => /^https?:\/\//i.test(location);

/** The end of a record's id that tells it from the others of its file: `#2`, or nothing for the first. */
export function partOf(id: string): string {
  return id.match(/#[^/]*$/)?.[0] ?? "";
}

/** Names a course by where it stands, however the path to its page was spelled. */
export function placeOf({ id, source }: Pick<Course, "id" | "source">): string {
  const location = source?.location ?? id;
  return (isUrl(location) ? location : resolve(location)) + partOf(id);
}

export function readCorrections(path: string): Promise<Correction[]> {
  return readFile(path, (bytes) =>
    parseJsonLines(bytes).map(({ value, where }) => {
      const { version, page, part = "", values } = (value ?? {}) as Partial<Correction> & { version?: number };
      if (version! > VERSION) throw new ShirabeError(`${where} has version ${version}, which needs a newer Shirabe`);
      if (typeof page !== "string" || typeof values !== "object" || !values) {
        throw new ShirabeError(`${where} needs a "page" and its "values"`);
      }
      fromStored({ ...values, id: page }, where);
      return { page, part, values };
    }));
}

/** The corrections in some files, by {@link placeOf} their course. Later ones override earlier ones. */
export async function loadCorrections(paths: readonly string[]): Promise<Record<string, CorrectedValues>> {
  const byPlace: Record<string, CorrectedValues> = {};
  for (const path of paths) {
    for (const { page, part, values } of await readCorrections(path)) {
      const place = (isUrl(page) ? page : resolve(dirname(path), page)) + part;
      byPlace[place] = { ...byPlace[place], ...values };
    }
  }
  return byPlace;
}

/** The corrections files that apply to some files: in their folders and in the folders above, outermost first. */
export function correctionsFilesFor(locations: Iterable<string>): string[] {
  const folders = new Set<string>();
  for (const start of new Set(Array.from(locations, dirname))) {
    for (let folder = resolve(start); !folders.has(folder) && !isUrl(start); folder = dirname(folder)) {
      folders.add(folder);
    }
  }
  return [...folders].sort().map((folder) => join(folder, CORRECTIONS_FILE)).filter(existsSync);
}

/** Saves corrected values of a course. A value of `undefined` withdraws an earlier correction of that item. */
export async function saveCorrection(
  course: Pick<Course, "id" | "source">,
  values: CorrectedValues,
  { path }: { path: string },
): Promise<void> {
  fromStored({ ...values, id: course.id }, `the correction of "${course.id}"`);
  const location = course.source?.location ?? course.id;
  const page = isUrl(location) ? location : relative(dirname(path), location).replaceAll("\\", "/");
  const part = partOf(course.id);
  const corrections = existsSync(path) ? await readCorrections(path) : [];
  const isOwn = (correction: Correction) => correction.page === page && correction.part === part;
  const merged = Object.assign({}, ...corrections.filter(isOwn).map((correction) => correction.values), values);
  const kept = [...corrections.filter((correction) => !isOwn(correction)), { page, part, values: merged }]
    .filter((correction) => Object.values(correction.values).some((value) => value !== undefined));
  await writeAtomically(path, kept.map((correction) => JSON.stringify({ version: VERSION, ...correction }) + "\n"));
}
