export type { Programme, RequirementRow } from "../../analyze/programmes/mod.ts";
export type { CodingRules, TermOptions } from "../../analyze/terms/mod.ts";
export { codeCourses, type Coding } from "./code_courses.ts";
export { compare } from "./compare.ts";
export type { CompareOptions, Comparison } from "./comparison.ts";
export { documentTerms, type TermMatrix } from "./document_terms.ts";
export { readProgrammes, writeProgrammes } from "./programme_files.ts";
export { readRequirements } from "./read_requirements.ts";
export { compoundTerms, type Cooccurrence, cooccurrence, keywordInContext, termFrequencies } from "./terms.ts";
