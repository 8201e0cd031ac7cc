export { CATEGORIES, categoryName } from "../../analyze/classify/categories.ts";
export type { Classification, Classified } from "../../analyze/classify/classification.ts";
export { classify, type ClassifyOptions } from "./classify.ts";
