export * from "./extraction.ts";
export * from "./extractor.ts";
export type { Layout } from "./layout/layout.ts";
export { learnLayouts } from "./layout/learn_layouts.ts";
export { METHODS } from "./methods/mod.ts";
export type { Settings } from "./settings.ts";
export type { Summary } from "./summary.ts";
