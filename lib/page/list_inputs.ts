import { basename, join } from "node:path";
import { causeOf } from "../base/mod.ts";
import { withoutClutter } from "./archive/clutter.ts";
import { COLLECTION_MANIFEST, collectionUrls } from "./archive/collection_urls.ts";
import { addListing, isZipName, listZip } from "./archive/list_zip.ts";
import type { PackedFile } from "./archive/packed_file.ts";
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
  /** For a file inside a zip file, how to unpack it. */
  packed?: PackedFile;
}

/** What a record gives as its source: the URL of a collected page, and otherwise the path. */
export const addressOf = ({ url, location }: Input): string => url ?? location;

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

/** Replaces each zip file that is held in memory, as a download or an upload is, by the files in it. */
export function withZipsListed({ inputs, passedOver, failed }: Listing): Listing {
  const listing: Listing = { inputs: [], passedOver: [...passedOver], failed: [...failed] };
  for (const input of inputs) {
    if (isZipName(input.id)) addListing(listing, listZip(input));
    else listing.inputs.push(input);
  }
  return listing;
}

/** The files under the given files, folders and zip files, in sorted order, each once. */
export function listInputs(paths: readonly string[]): Listing {
  const listing: Listing = { inputs: [], passedOver: [], failed: [] };
  const visitedFolders = new Set<string>();
  const listed = new Set<string>();
  const urls = new Map<string, string>();

  function visit(location: string, id: string, isNamedByUser: boolean): void {
    try {
      const { isDirectory, isFile, size } = Deno.statSync(location);
      const isOnlyInput = isNamedByUser && paths.length === 1;
      if (isDirectory) return visitFolder(location, isOnlyInput ? "" : `${id}/`);
      if (listed.has(location)) return;
      const url = urls.get(id.normalize());
      const input = { id, location, size, ...url && { url } };
      if (!isNamedByUser && !(isFile && (formatOf(id) || isZipName(id)))) return void listing.passedOver.push(location);
      if (isZipName(id)) addListing(listing, listZip(isOnlyInput ? { ...input, id: "" } : input));
      else listing.inputs.push(input);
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
    for (const name of withoutClutter(names)) {
      if (name !== COLLECTION_MANIFEST) visit(base + name, prefix + name, false);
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
