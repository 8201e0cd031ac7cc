import { ShirabeError } from "../../base/mod.ts";

const MODEL_VERSION = 1;

/** One row of numbers per feature and one column per class, as bytes in base 64, to be multiplied by `scale`. */
export interface StoredWeights {
  bytes: string;
  scale: number;
}

/** What the text of each long item looks like. */
export interface TextModel {
  classes: string[];
  /** The one-versus-rest SVM. */
  svm: StoredWeights & { biases: number[] };
  /** Each class's distribution of terms, weighted by their rarity, at unit length. */
  centroids: StoredWeights;
}

/** Logistic coefficients that turn a choice into the probability that it is right: see `confidence.ts`. */
export type Calibration = number[];

/** Everything trained. The shipped model and a user's own have the same form, and a user's adds to the shipped one. */
export interface ExtractionModel {
  format: "shirabe-extraction";
  version: number;
  texts: TextModel[];
  /** For each labelled site, by a hash of its name: the order of items on some of its pages, as `state symbol` steps. */
  orders: Record<string, string[][]>;
  calibration?: Calibration;
  /** From the user's own labelled pages only: unlisted headings, short values, and openings of long ones. */
  headings?: Record<string, string>;
  lists?: Record<string, string[]>;
  examples?: Record<string, string[]>;
}

export const EMPTY_MODEL: ExtractionModel = {
  format: "shirabe-extraction",
  version: MODEL_VERSION,
  texts: [],
  orders: {},
};

export function checkModel(stored: unknown): ExtractionModel {
  const model = stored as Partial<ExtractionModel> | null;
  if (model?.format !== "shirabe-extraction") throw new ShirabeError("it is not an extraction model");
  if (model.version! > MODEL_VERSION) {
    throw new ShirabeError(`it has version ${model.version}, which needs a newer Shirabe`);
  }
  if (!Array.isArray(model.texts) || !model.orders) throw new ShirabeError("it is an incomplete extraction model");
  return model as ExtractionModel;
}

export const SHIPPED_MODEL: URL = new URL("../../../models/extraction.json", import.meta.url);
let shipped: ExtractionModel | undefined;

export function shippedModel(): ExtractionModel {
  return shipped ??= checkModel(
    JSON.parse(Deno.readTextFileSync(SHIPPED_MODEL)),
  );
}

export function combineModels(base: ExtractionModel, own: ExtractionModel | undefined): ExtractionModel {
  return !own ? base : {
    ...own,
    texts: [...base.texts, ...own.texts],
    orders: { ...base.orders, ...own.orders },
    calibration: own.calibration ?? base.calibration,
  };
}

export function storeWeights(weights: Float32Array): StoredWeights {
  const scale = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1e-9) / 127;
  return {
    bytes: new Uint8Array(Int8Array.from(weights, (weight) => Math.round(weight / scale)).buffer).toBase64(),
    scale,
  };
}

/** For each class, the sum of its weights over some features, divided by the length of the features' vector. */
export function weigher({ bytes, scale }: StoredWeights, classes: number): (features: readonly number[]) => number[] {
  let weights: Int8Array | undefined;
  return (features) => {
    weights ??= new Int8Array(Uint8Array.fromBase64(bytes).buffer);
    const sums = new Int32Array(classes);
    for (const feature of features) for (let c = 0; c < classes; c++) sums[c]! += weights[feature * classes + c]!;
    return Array.from(sums, (sum) => sum * scale / Math.sqrt(features.length));
  };
}
