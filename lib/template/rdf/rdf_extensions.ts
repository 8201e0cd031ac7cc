import { extname } from "node:path";

export const RDF_EXTENSIONS = [".ttl", ".nt", ".nq", ".jsonld", ".rdf"] as const;

/** Whether a path's extension names an RDF format. Asking loads nothing else. */
export function isRdfPath(path: string): boolean {
  return RDF_EXTENSIONS.some((extension) => extension === extname(path).toLowerCase());
}
