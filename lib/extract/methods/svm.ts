import { softmax } from "../../learn/calibrate.ts";
import { NO_ITEM } from "../ballot.ts";
import { weigher } from "../model/extraction_model.ts";
import { featuresOf } from "../model/text_features.ts";
import { always, type Method } from "./method.ts";
import { openTexts } from "./text_candidates.ts";
import { shapeOf, statesOutcome } from "./text_shape.ts";

/** Sharpens the SVM's margins into shares that add up to 1. */
const SHARPNESS = 3.5;
const FULL_VOTE = 2.6;
/** A few characters say little: a text of this length gets half a vote. */
const HALF_VOTE_LENGTH = 8;

/** A one-versus-rest SVM over character n-grams, which tells the long items apart by their text alone. */
export const svm: Method = {
  name: "svm",
  by: "wording",
  isDefault: always,
  start({ model }) {
    const classifiers = model.texts.map(({ classes, svm }) => ({
      classes,
      biases: svm.biases,
      weigh: weigher(svm, classes.length),
    }));
    return {
      vote(ballot) {
        const open = openTexts(ballot);
        const outcomesAt = open.findLast((index) => statesOutcome(ballot.candidates[index]!.text)) ?? -1;
        for (const index of open) {
          const { text, heading } = ballot.candidates[index]!;
          // An aim is worded like objectives, but belongs to the overview where the outcomes follow it.
          const isAim = index < outcomesAt && !heading && !statesOutcome(text) && !shapeOf(text).numbered;
          const features = featuresOf(text);
          const vote = FULL_VOTE * text.length / (text.length + HALF_VOTE_LENGTH) / classifiers.length;
          for (const { classes, biases, weigh } of classifiers) {
            const shares = softmax(weigh(features).map((margin, c) => margin + biases[c]!), SHARPNESS);
            for (const [c, own] of classes.entries()) {
              const key = isAim && own === "objectives" ? "overview" : own;
              // Saying nothing has a head start already.
              if (shares[c]! > 0.01) ballot.add(index, key, vote * shares[c]! * (key === NO_ITEM ? 0.5 : 1));
            }
          }
        }
      },
    };
  },
};
