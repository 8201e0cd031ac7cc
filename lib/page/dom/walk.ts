import { type DomChild, type DomElement, type DomNode, isElement } from "./dom_node.ts";

/** Visits the descendants of a node in document order. Return `false` to pass over what is inside one. */
export function walk(root: DomNode, visit: (node: DomChild) => unknown): void {
  if (!("childNodes" in root)) return;
  for (const child of root.childNodes) if (visit(child) !== false && isElement(child)) walk(child, visit);
}

/** The elements inside a node, in document order: those with one of the given names, or all. */
export function elementsOf(root: DomNode, ...names: string[]): DomElement[] {
  const elements: DomElement[] = [];
  walk(root, (node) => {
    if (isElement(node) && (!names.length || names.includes(node.localName))) elements.push(node);
  });
  return elements;
}

/** The elements around a node, nearest first. */
export function ancestorsOf(node: DomNode): DomElement[] {
  const ancestors: DomElement[] = [];
  for (let parent = node.parentNode; isElement(parent); parent = parent.parentNode) ancestors.push(parent);
  return ancestors;
}
