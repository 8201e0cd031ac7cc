export { saveCorrection } from "../../extract/corrections.ts";
export { saveLayouts } from "../../extract/layout/layout_file.ts";
export { evaluate, type EvaluateOptions, type Evaluation } from "./evaluate.ts";
export { type TrainedModel, trainExtraction } from "./train_extraction.ts";
export { type DoubtfulValue, valuesToCheck } from "./values_to_check.ts";
