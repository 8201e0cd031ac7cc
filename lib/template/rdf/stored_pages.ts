import { pathToFileURL } from "node:url";
import { cannot } from "../../base/mod.ts";
import { PREFIXES } from "../vocabulary.ts";
import { isWebAddress, pageIri, safeIri } from "./iri.ts";
import type { AnyRecord } from "./origin.ts";
import type { StoredPage } from "./page_table.ts";
import { writeRdf } from "./rdf_formats.ts";
import type { Resource } from "./resource.ts";
import { lines, parseTriples } from "./turtle.ts";

/** What `listSources` calls a page that was given as text. */
const NAMELESS = "page";

/** The URL that a page is stored under: its address, or its file's. */
function urlOf(location: string): string {
  return isWebAddress(location)
    ? pageIri(location)
    : safeIri(location.startsWith("file:") ? location : pathToFileURL(location).href);
}

/** A record that names no page is stored as a page of its own. */
function pageOf({ id, source }: AnyRecord, resources: readonly Resource[]): string {
  if (source?.location === NAMELESS) {
    throw cannot("store", id, "its page has no address; give the page as { html, url }");
  }
  return source?.location ? urlOf(source.location) : resources[0]!.iri;
}

/** The statements of some records, gathered by page. */
export function storedPages(
  records: readonly AnyRecord[],
  { resourcesOf, date }: { resourcesOf(record: AnyRecord): Resource[]; date: string },
): StoredPage[] {
  const triples = lines({ keepsGraphs: false });
  const pages = new Map<string, string>();
  for (const record of records) {
    const resources = resourcesOf(record);
    const url = pageOf(record, resources);
    pages.set(url, (pages.get(url) ?? "") + triples.write(resources));
  }
  return Array.from(pages, ([url, text]) => ({ url, date, statements: [...new Set(text.split(/(?<=\n)/))].join("") }));
}

/** What removes a page from the store. */
export function blankPage(location: string): StoredPage {
  return { url: location.startsWith("urn:") ? location : urlOf(location), date: "", statements: "" };
}

/** Stored pages as RDF. A page on the web keeps its URL and date; a local file's path is not given away. */
export function writePages(pages: readonly StoredPage[], path: string): AsyncGenerator<string> {
  const batches = pages.values().map(({ url, date, statements }): Resource[] => {
    const resources = parseTriples(statements);
    const graph = isWebAddress(url) ? url : resources[0]!.iri.replace(/(?<=[:/#])record\//, "page/");
    const dated = { value: date, datatype: `${PREFIXES.xsd}dateTime` };
    const about: Resource = { iri: graph, statements: [[`${PREFIXES.prov}generatedAtTime`, dated]] };
    return [...resources, about].map((resource) => ({ ...resource, graph }));
  });
  const { schema, dcterms, dc, prov, shirabe, item } = PREFIXES;
  return writeRdf(batches, {
    path,
    template: { descriptions: [], prefixes: { schema, dcterms, dc, prov, shirabe, item } },
  });
}
