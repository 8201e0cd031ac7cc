/** Prefixes that need no declaration in a profile or a query. Of two for one namespace, the first is written. */
export const PREFIXES = {
  rdf: "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
  rdfs: "http://www.w3.org/2000/01/rdf-schema#",
  xsd: "http://www.w3.org/2001/XMLSchema#",
  owl: "http://www.w3.org/2002/07/owl#",
  sh: "http://www.w3.org/ns/shacl#",
  schema: "https://schema.org/",
  sdo: "https://schema.org/",
  dcterms: "http://purl.org/dc/terms/",
  dct: "http://purl.org/dc/terms/",
  dc: "http://purl.org/dc/elements/1.1/",
  foaf: "http://xmlns.com/foaf/0.1/",
  skos: "http://www.w3.org/2004/02/skos/core#",
  xl: "http://www.w3.org/2008/05/skos-xl#",
  prov: "http://www.w3.org/ns/prov#",
  /** Our terms, for what schema.org and Dublin Core have none. */
  shirabe: "urn:shirabe:term:",
  /** The user's own items, where no profile gives them a property. */
  item: "urn:shirabe:item:",
} as const;

export const RDF_TYPE = `${PREFIXES.rdf}type`;

/** Any name as one that XML accepts for an element or an ID. */
export function xmlName(name: string): string {
  return name.normalize("NFKC").replace(/[^\w\-ぁ-んァ-ヶー々一-龥À-ÖØ-öø-ÿ]/gu, "_").replace(/^(?=[\d\-ー々]|$)/, "_");
}

/** A name that is not yet in `taken`, which gains it. */
export function freshName(name: string, taken: Set<string>): string {
  let fresh = name;
  for (let count = 2; taken.has(fresh); count++) fresh = `${name}_${count}`;
  taken.add(fresh);
  return fresh;
}

/** The property or class for a name of the user's own. Characters that RDF/XML cannot hold are spelled by number. */
export function ownTerm(name: string): string {
  const spelled = name.replace(
    /[^ -~]/gu,
    (letter) => xmlName(`a${letter}`) === "a_" ? `u${letter.codePointAt(0)}` : letter,
  );
  return PREFIXES.item + xmlName(spelled);
}

/** `schema:name` or `<https://schema.org/name>` in full. A bare word is the user's own; an unknown prefix stays. */
export function expand(name: string, prefixes: Readonly<Record<string, string>> = {}): string {
  if (/^<.*>$/.test(name)) return name.slice(1, -1);
  const [, prefix, local] = name.match(/^([^:]*):(.*)$/s) ?? [];
  if (prefix === undefined) return ownTerm(name);
  const known: Record<string, string> = { ...PREFIXES, "": PREFIXES.item, ...prefixes };
  return Object.hasOwn(known, prefix) && !local!.startsWith("//") ? known[prefix] + local! : name;
}

/** An IRI with a prefix, if one fits. */
export function compact(iri: string, prefixes: Readonly<Record<string, string>> = PREFIXES): string {
  for (const [prefix, namespace] of Object.entries(prefixes)) {
    if (iri.startsWith(namespace) && /^[\p{L}\d_-]*$/u.test(iri.slice(namespace.length))) {
      return `${prefix}:${iri.slice(namespace.length)}`;
    }
  }
  return iri;
}

export function localName(iri: string): string {
  return iri.split(/[/#:]/).findLast(Boolean) ?? iri;
}
