/**
 * Copies of pages that are safe to show, with values marked in them. It loads parse5, so import it with
 * `await import()` from anything that mod.ts reaches. Show a copy with `inertFrame` from lib/view.
 *
 * @module
 */

export * from "./document_of.ts";
export * from "./inert_html.ts";
export * from "./mark_values.ts";
