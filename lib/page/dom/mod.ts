/**
 * The tree that a browser builds from HTML, and XPath on it. It loads parse5 and fontoxpath, so import it with
 * `await import()` from anything that mod.ts reaches.
 *
 * @module
 */

export * from "./absolute_xpath.ts";
export * from "./dom_node.ts";
export { indexElements } from "./element_index.ts";
export * from "./evaluate_xpath.ts";
export * from "./parse_html.ts";
export * from "./text_of.ts";
export * from "./walk.ts";
