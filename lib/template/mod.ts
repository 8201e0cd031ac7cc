/**
 * Extraction templates: metadata profiles bound to XPath, and the Linked Data that they give. It loads parse5 and
 * fontoxpath, so import it with `await import()` from anything that mod.ts reaches.
 *
 * @module
 */

export * from "./apply/html_page.ts";
export * from "./apply/read_page.ts";
export * from "./apply/record_files.ts";
export * from "./apply/template_record.ts";
export * from "./apply/template_run.ts";
export * from "./learn/draft_template.ts";
export * from "./learn/examples.ts";
export * from "./learn/learn_statement.ts";
export * from "./learn/learn_template.ts";
export * from "./learn/suggest_profile.ts";
export * from "./merge_templates.ts";
export type { Authority } from "./rdf/authorities.ts";
export * from "./rdf/linker.ts";
export type { AnyRecord } from "./rdf/origin.ts";
export { writeRdf } from "./rdf/rdf_formats.ts";
export type { Resource } from "./rdf/resource.ts";
export * from "./rdf/write_linked_data.ts";
export * from "./template.ts";
export * from "./template_file.ts";
