import { HiddenMarkovModel, type Observation } from "../../learn/hmm.ts";
import { type Ballot, NO_ITEM } from "../ballot.ts";
import { continuity } from "../decision/continuity.ts";
import type { ExtractionModel } from "../model/extraction_model.ts";
import { headingState, headingSymbol, isOnPage, valueState, valueSymbol } from "../model/order_steps.ts";
import { always, type Method } from "./method.ts";
import { openTexts } from "./text_candidates.ts";

/** Other methods' votes count this many times over against the log probabilities of order and shape. */
const TRUST_IN_VOTES = 3;
const VOTE = { alone: 1.5, beside: 0.7 } as const;

function trained({ orders }: ExtractionModel): HiddenMarkovModel {
  const model = new HiddenMarkovModel();
  for (const courses of Object.values(orders)) {
    for (const steps of courses) {
      model.train(
        steps.map((step) => ({ state: step.split(" ")[0]!, symbol: step.split(" ")[1]! })),
        1 / courses.length,
      );
    }
  }
  return model;
}

/** The items that a candidate may be, each with the other methods' votes for it. */
function choicesFor(ballot: Ballot, index: number, all: readonly string[] | undefined): Map<string, number> {
  const tallies = ballot.tallies[index]!;
  if (ballot.isSettled(index)) return new Map([[tallies.reduce((a, b) => b.score > a.score ? b : a).item, 0]]);
  const choices = new Map(all?.map((item) => [item, 0]));
  for (const { item, score } of tallies) choices.set(item, score);
  return choices.set(NO_ITEM, ballot.score(index, NO_ITEM) + (all ? 0 : 0.5));
}

/** A settled candidate has one state, so only the candidates between it and an open one bear on that. */
function stretchesAround(open: ReadonlySet<number>, ballot: Ballot): Set<number> {
  const indexes = new Set(open);
  for (const index of open) {
    for (const step of [-1, 1]) {
      for (let at = index + step; ballot.candidates[at] && !indexes.has(at); at += step) {
        indexes.add(at);
        if (ballot.isSettled(at)) break;
      }
    }
  }
  return indexes;
}

/** An HMM of the order of items, with separate states for each item's heading and value, decoded by Viterbi. */
export const hmm: Method = {
  name: "hmm",
  by: "structure",
  isDefault: always,
  start({ model: stored, reader, settings }) {
    const isAlone = settings.methods?.length === 1;
    const all = isAlone ? reader.items.filter((item) => item.read).map((item) => item.key) : undefined;
    let model: HiddenMarkovModel | undefined;
    return {
      vote(ballot) {
        const { candidates } = ballot;
        const open = new Set(
          isAlone
            ? candidates.keys()
            : openTexts(ballot).filter((index) =>
              ballot.tallies[index]!.some((tally) => reader.isLong(tally.item) && tally.score > 0.3)
            ),
        );
        if (!open.size) return;
        const order = model ??= trained(stored);
        const stretches = stretchesAround(open, ballot);
        const steps = candidates.flatMap((candidate, index): (Observation & { index: number })[] => {
          if (!isOnPage(candidate) || !stretches.has(index)) return [];
          const choices = [...choicesFor(ballot, index, all)];
          const value = {
            index,
            symbol: valueSymbol(candidate),
            states: choices.map(([item, score]) => ({ state: valueState(item), score: TRUST_IN_VOTES * score })),
          };
          const states = choices.map(([item]) => ({ state: headingState(item), score: 0 }));
          return candidate.heading ? [{ index, symbol: headingSymbol(candidate), states }, value] : [value];
        });
        const states = order.decode(steps, (from, to, at) => {
          if (from[0] === "h" || to[0] === "h") return order.transition(from, to);
          // Where a heading is missing, the order of items is still that of their headings.
          const { index } = steps[at]!;
          if (from !== to) return order.transition(from, headingState(to.slice(2)));
          return TRUST_IN_VOTES * continuity(candidates[index - 1]!, candidates[index]!) +
            order.transition(valueState(NO_ITEM), headingState(NO_ITEM));
        });
        for (const [at, state] of states.entries()) {
          const { index } = steps[at]!;
          if (state[0] === "v" && open.has(index)) {
            ballot.add(index, state.slice(2), isAlone ? VOTE.alone : VOTE.beside);
          }
        }
      },
    };
  },
};
