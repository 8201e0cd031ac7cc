import { basename, join } from "node:path";
import { causeOf } from "../base/mod.ts";
import { COLLECTION_MANIFEST, collectionUrls } from "./archive/collection_urls.ts";
import { formatOf } from "./formats/mod.ts";

/** One file to read. Plain data, so that it can go to a worker. */
export interface Input {
  /** The path within the folder that the user named, with forward slashes. */
  id: string;
  location: string;
  size: number;
  /** Where it was fetched from. Its pages then have this as their id and location; `id` still names its format. */
  url?: string;
  /** The content, where it is not a file at `location`. */
  bytes?: Uint8Array;
}

/** A file that gave no record, and why. */
export interface Notice {
  location: string;
  reason: string;
}

export interface Listing {
  inputs: Input[];
  /** Files of a kind that holds no syllabus, such as images. */
  passedOver: string[];
  failed: Notice[];
}

/** Hidden files, Office lock files, macOS resource forks, and the assets of a page saved by a browser. */
const CLUTTER = /^(?:\.|~\$|__MACOSX$|node_modules$)|[_.]files$/;

/** The files under the given files and folders, in sorted order, each once. */
export function listInputs(paths: readonly string[]): Listing {
  const listing: Listing = { inputs: [], passedOver: [], failed: [] };
  const visitedFolders = new Set<string>();
  const listed = new Set<string>();
  const urls = new Map<string, string>();

  function visit(location: string, id: string, isNamedByUser: boolean): void {
    try {
      const { isDirectory, isFile, size } = Deno.statSync(location);
      if (isDirectory) return visitFolder(location, isNamedByUser && paths.length === 1 ? "" : `${id}/`);
      if (!isNamedByUser && !(isFile && formatOf(id))) listing.passedOver.push(location);
      else if (!listed.has(location)) {
        const url = urls.get(id.normalize());
        listing.inputs.push({ id, location, size, ...url && { url } });
      }
      listed.add(location);
    } catch (error) {
      listing.failed.push({ location, reason: causeOf(error) });
    }
  }

  function visitFolder(folder: string, prefix: string): void {
    const real = Deno.realPathSync(folder);
    if (visitedFolders.has(real)) return;
    visitedFolders.add(real);
    const base = join(folder, "_").slice(0, -1);
    const names = Array.from(Deno.readDirSync(folder), (entry) => entry.name).sort();
    if (names.includes(COLLECTION_MANIFEST)) noteUrls(base + COLLECTION_MANIFEST, prefix);
    for (const name of names) {
      if (name !== COLLECTION_MANIFEST && !CLUTTER.test(name)) visit(base + name, prefix + name, false);
    }
  }

  function noteUrls(manifest: string, prefix: string): void {
    try {
      for (const [file, url] of collectionUrls(Deno.readFileSync(manifest))) urls.set(prefix.normalize() + file, url);
    } catch (error) {
      listing.failed.push({ location: manifest, reason: causeOf(error) });
    }
  }

  // Inputs that share a name keep their paths, so that ids stay distinct.
  const namesDiffer = new Set(paths.map((path) => basename(path))).size === paths.length;
  for (const path of paths) visit(join(path), namesDiffer ? basename(path) : join(path).replaceAll("\\", "/"), true);
  return listing;
}
