export * from "./formats/mod.ts";
export { readString } from "./formats/text.ts";
export * from "./html/read_html.ts";
export * from "./list_inputs.ts";
export * from "./page.ts";
export * from "./page_builder.ts";
export * from "./read_pages.ts";
export * from "./read_text.ts";
export { columnLetters, type Merge, type Sheet, sheetPrefix } from "../table/sheet.ts";
