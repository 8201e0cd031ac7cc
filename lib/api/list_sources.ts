import { fileURLToPath } from "node:url";
import { type Listing, listInputs } from "../page/mod.ts";

/** A document from deno_dom, linkedom or any other DOM. */
export interface DocumentLike {
  readonly documentElement: { readonly outerHTML: string } | null;
}

/** Files and folders, or the content of one page: HTML, plain text or a DOM document. */
export type Sources = string | URL | readonly (string | URL)[] | DocumentLike;

/** The fictional universities that come with Shirabe. */
export const SAMPLE: URL = new URL("../../data/sample", import.meta.url);

/** No path has a line break or a tag in it. */
const isContent = (text: string) => /\n|<[a-z!][^<>]*>/i.test(text);

function inMemory(content: string): Listing {
  const bytes = new TextEncoder().encode(content);
  return { inputs: [{ id: "page", location: "page", size: bytes.length, bytes }], passedOver: [], failed: [] };
}

export function listSources(sources: Sources): Promise<Listing> {
  if (typeof sources === "string" && isContent(sources)) return Promise.resolve(inMemory(sources));
  if (typeof sources === "object" && "documentElement" in sources) {
    return Promise.resolve(inMemory(`<!doctype html>${sources.documentElement?.outerHTML ?? ""}`));
  }
  return Promise.resolve(
    listInputs([sources].flat().map((path) => typeof path === "string" ? path : fileURLToPath(path))),
  );
}
