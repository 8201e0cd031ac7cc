import { cannot, memoize } from "../../base/mod.ts";
import type { DomNode } from "./dom_node.ts";
import { parseHtml } from "./parse_html.ts";
import { evaluateFullXPath } from "./xpath/full_xpath.ts";
import { compileSimplePath } from "./xpath/simple_path.ts";

export { compareOrder, inDocumentOrder } from "./xpath/axes.ts";
export { attributeNodesOf } from "./xpath/dom_facade.ts";

const simplePathOf = memoize(compileSimplePath);

/** What an expression gives: nodes in document order, or strings, numbers and truth values as text. */
export function evaluateXPath(xpath: string, context: DomNode): (DomNode | string)[] {
  return simplePathOf(xpath)?.([context]) ?? evaluateFullXPath(xpath, context);
}

/** The nodes that an expression selects, in document order. */
export function selectNodes(xpath: string, context: DomNode): DomNode[] {
  const results = evaluateXPath(xpath, context);
  if (results.some((result) => typeof result === "string")) {
    throw cannot("use the XPath", xpath, "it gives a value, not a part of the page");
  }
  return results as DomNode[];
}

/** Throws if an expression is malformed, or names an unknown function, variable or prefix. */
export function checkXPath(xpath: string): void {
  if (!simplePathOf(xpath)) evaluateFullXPath(xpath, parseHtml(""));
}
