import { attributeOf, type DomAttribute, type DomElement, type DomNode, indexOf, NodeType } from "../dom_node.ts";

const NODE = Symbol("attribute node");

/** The attributes of an element as nodes. Each is made once, because XPath compares nodes by identity. */
export function attributeNodesOf(element: DomElement): DomAttribute[] {
  return element.attrs.map((attribute: DomElement["attrs"][0] & { [NODE]?: DomAttribute }) => {
    const known = attribute[NODE];
    if (known?.data === attribute.value && known.parentNode === element) return known;
    const { name, value } = attribute;
    const node = { nodeType: NodeType.Attribute, parentNode: element, localName: name, data: value, nodeName: name };
    return attribute[NODE] = node;
  });
}

const childrenOf = (node: DomNode) => "childNodes" in node ? node.childNodes : [];
const siblingOf = (node: DomNode, offset: number) =>
  "position" in node && node.parentNode?.childNodes[indexOf(node) + offset] || null;

/** How fontoxpath moves about our tree. */
export const DOM_FACADE = {
  getAllAttributes: (node: DomNode): DomAttribute[] => "attrs" in node ? attributeNodesOf(node) : [],
  getAttribute: (node: DomNode, name: string): string | null =>
    "attrs" in node ? attributeOf(node, name) ?? null : null,
  getChildNodes: (node: DomNode): DomNode[] => childrenOf(node),
  getData: (node: DomAttribute): string => node.data,
  getFirstChild: (node: DomNode): DomNode | null => childrenOf(node)[0] ?? null,
  getLastChild: (node: DomNode): DomNode | null => childrenOf(node).at(-1) ?? null,
  getNextSibling: (node: DomNode): DomNode | null => siblingOf(node, 1),
  getPreviousSibling: (node: DomNode): DomNode | null => siblingOf(node, -1),
  getParentNode: (node: DomNode): DomNode | null => node.parentNode,
};
