import fontoxpath from "fontoxpath";
import { cannot, causeOf, ShirabeError } from "../../base/mod.ts";
import { DOM_FACADE } from "./dom_facade.ts";
import { type DomNode, HTML_NAMESPACE } from "./dom_node.ts";
import { parseHtml } from "./parse_html.ts";

const OPTIONS = { namespaceResolver: (prefix: string) => prefix ? null : HTML_NAMESPACE };

/** fontoxpath's message without its excerpt and its list of every token that might have come next. */
function faultOf(error: unknown): string {
  const message = causeOf(error);
  const column = message.match(/at <>:\d+:(\d+)/)?.[1];
  if (message.includes("XPST0003")) return `its syntax is wrong${column ? ` at character ${column}` : ""}`;
  return (message.match(/\b[A-Z]{4}\d{4}[:,]? *(.+)/)?.[1] ?? message).replace(/Q\{[^{}]*\}/g, "").slice(0, 200);
}

/** What an expression gives: nodes in document order, or strings, numbers and truth values as text. */
export function evaluateXPath(xpath: string, context: DomNode): (DomNode | string)[] {
  try {
    const { ALL_RESULTS_TYPE } = fontoxpath.evaluateXPath;
    const results = fontoxpath.evaluateXPath(xpath, context, DOM_FACADE as never, null, ALL_RESULTS_TYPE, OPTIONS);
    return results.map((result) =>
      typeof result === "object" && "nodeType" in result ? result as DomNode : `${result}`
    );
  } catch (error) {
    throw cannot("use the XPath", xpath, faultOf(error));
  }
}

/** The nodes that an expression selects, in document order. */
export function selectNodes(xpath: string, context: DomNode): DomNode[] {
  const results = evaluateXPath(xpath, context);
  if (results.some((result) => typeof result === "string")) {
    throw cannot("use the XPath", xpath, new ShirabeError("it gives a value, not a part of the page"));
  }
  return results as DomNode[];
}

/** Throws if an expression is malformed, or names an unknown function, variable or prefix. */
export function checkXPath(xpath: string): void {
  evaluateXPath(xpath, parseHtml(""));
}
