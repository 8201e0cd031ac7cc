import { type DomChild, type DomElement, type DomNode, HTML_NAMESPACE, isElement, NodeType } from "./dom_node.ts";

/** Any text as an XPath 1.0 string, which has no escapes. */
export function xpathString(text: string): string {
  if (!text.includes("'")) return `'${text}'`;
  return text.includes('"') ? `concat('${text.split("'").join(`', "'", '`)}')` : `"${text}"`;
}

const isPlainName = (name: string) => /^[a-z][a-z\d_-]*$/.test(name);

/** The node test that selects elements of this one's name. Browsers need a longer one for SVG and for `<o:p>`. */
export function nameTestOf({ localName, namespaceURI }: DomElement): string {
  return namespaceURI === HTML_NAMESPACE && isPlainName(localName)
    ? localName
    : `*[local-name()=${xpathString(localName)}]`;
}

function testOf(node: DomChild): string {
  return isElement(node) ? nameTestOf(node) : node.nodeType === NodeType.Text ? "text()" : "comment()";
}

/** The path from the root to a node, such as `/html/body/table/tbody/tr[2]/td`. It works in a browser. */
export function absoluteXPath(node: DomNode): string {
  if (!node.parentNode) return "/";
  const above = node.parentNode.parentNode ? absoluteXPath(node.parentNode) : "";
  if (node.nodeType === NodeType.Attribute) {
    const { localName } = node;
    return `${above}/@${isPlainName(localName) ? localName : `*[local-name()=${xpathString(localName)}]`}`;
  }
  const test = testOf(node);
  const alike = node.parentNode.childNodes.filter((sibling) => testOf(sibling) === test);
  return `${above}/${test}${alike.length > 1 ? `[${alike.indexOf(node) + 1}]` : ""}`;
}
