import { type DomNode, indexOf, isElement, NodeType } from "../dom_node.ts";
import { walk } from "../walk.ts";
import { attributeNodesOf } from "./dom_facade.ts";

export type NodeTest = (node: DomNode) => boolean;

/** The nodes on an axis that pass a test, nearest first. It may stop once it has `enough`. */
export type Axis = (from: DomNode, test: NodeTest, enough: number) => DomNode[];

function scan(nodes: readonly DomNode[], start: number, direction: number, test: NodeTest, enough: number): DomNode[] {
  const found: DomNode[] = [];
  for (let at = start; at >= 0 && at < nodes.length && found.length < enough; at += direction) {
    if (test(nodes[at]!)) found.push(nodes[at]!);
  }
  return found;
}

const siblings = (direction: number): Axis => (from, test, enough) =>
  "position" in from && from.parentNode
    ? scan(from.parentNode.childNodes, indexOf(from) + direction, direction, test, enough)
    : [];

export const descendants: Axis = (from, test) => {
  const found: DomNode[] = [];
  walk(from, (node) => void (test(node) && found.push(node)));
  return found;
};

export const AXES: ReadonlyMap<string, Axis> = new Map<string, Axis>([
  ["child", (from, test, enough) => "childNodes" in from ? scan(from.childNodes, 0, 1, test, enough) : []],
  ["attribute", (from, test) => isElement(from) ? attributeNodesOf(from).filter(test) : []],
  ["self", (from, test) => test(from) ? [from] : []],
  ["parent", ({ parentNode }, test) => parentNode && test(parentNode) ? [parentNode] : []],
  ["descendant", descendants],
  ["following-sibling", siblings(1)],
  ["preceding-sibling", siblings(-1)],
]);

function depthOf(node: DomNode): number {
  let depth = 0;
  for (let above = node.parentNode; above; above = above.parentNode) depth++;
  return depth;
}

/** An element's attributes come before its children. */
function rankOf(node: DomNode): number {
  if (node.nodeType !== NodeType.Attribute) return "position" in node ? indexOf(node) : 0;
  const { attrs } = node.parentNode;
  return attrs.findIndex(({ name }) => name === node.localName) - attrs.length;
}

/** Negative if `a` comes before `b` in their document. */
export function compareOrder(a: DomNode, b: DomNode): number {
  const deeper = depthOf(a) - depthOf(b);
  for (let i = 0; i < deeper; i++) a = a.parentNode!;
  for (let i = 0; i > deeper; i--) b = b.parentNode!;
  if (a === b) return deeper;
  while (a.parentNode !== b.parentNode) [a, b] = [a.parentNode!, b.parentNode!];
  return rankOf(a) - rankOf(b);
}

export function inDocumentOrder(nodes: DomNode[]): DomNode[] {
  return nodes.length > 1 ? [...new Set(nodes)].sort(compareOrder) : nodes;
}
