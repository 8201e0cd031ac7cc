import { type DomElement, type DomNode, HTML_NAMESPACE, isElement } from "./dom_node.ts";
import { walk } from "./walk.ts";

/** A property rather than a WeakMap, whose entries would keep every tree alive until a full collection. */
const INDEX = Symbol("elements by name");

type Indexed = DomNode & { [INDEX]?: Map<string, DomElement[]> };

/** Lists a document's elements by name, so that `//name` needs no walk. Its elements must not be edited afterwards. */
export function indexElements(document: DomNode): void {
  if (INDEX in document) return;
  const byName = new Map<string, DomElement[]>();
  walk(document, (node) => {
    if (!isElement(node) || node.namespaceURI !== HTML_NAMESPACE) return;
    const named = byName.get(node.localName);
    if (named) named.push(node);
    else byName.set(node.localName, [node]);
  });
  (document as Indexed)[INDEX] = byName;
}

/** The elements of one name inside a node, in document order, if the node was indexed. */
export function indexedElements(root: DomNode, name: string): DomElement[] | undefined {
  const byName = (root as Indexed)[INDEX];
  return byName && [...byName.get(name) ?? []];
}
