export * from "./decode_text.ts";
export * from "./fold.ts";
export * from "./overlap.ts";
export * from "./escape.ts";
