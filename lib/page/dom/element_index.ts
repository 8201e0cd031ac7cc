import { type DomElement, type DomNode, HTML_NAMESPACE, isElement } from "./dom_node.ts";
import { walk } from "./walk.ts";

const indexes = new WeakMap<DomNode, Map<string, DomElement[]>>();

/** Lists a document's elements by name, so that `//name` needs no walk. Its elements must not be edited afterwards. */
export function indexElements(document: DomNode): void {
  if (indexes.has(document)) return;
  const byName = new Map<string, DomElement[]>();
  walk(document, (node) => {
    if (!isElement(node) || node.namespaceURI !== HTML_NAMESPACE) return;
    const named = byName.get(node.localName);
    if (named) named.push(node);
    else byName.set(node.localName, [node]);
  });
  indexes.set(document, byName);
}

/** The elements of one name inside a node, in document order, if the node was indexed. */
export function indexedElements(root: DomNode, name: string): DomElement[] | undefined {
  const byName = indexes.get(root);
  return byName && [...byName.get(name) ?? []];
}
