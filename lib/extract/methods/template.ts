import { tally } from "../../base/mod.ts";
import { NO_ITEM } from "../ballot.ts";
import { type Method, never } from "./method.ts";
import { learnSlots, type SlotItems, type SlotOf, voteOnSlots } from "./slot_votes.ts";

interface Template {
  /** Unheaded texts that nearly every page has. */
  constants: string[];
  /** What follows each heading or constant. */
  slots: SlotItems;
}

/** Fewer pages than this may be classes of one course, which share even their title. */
const FEWEST_PAGES = 5;

const after = (constants: readonly string[]): SlotOf => ({ heading, block }, index, candidates) => {
  if (heading) return heading.main;
  const before = candidates[index - 1];
  return block && before && !before.heading && constants.includes(before.text) ? `after ${before.text}` : undefined;
};

/** A template from the differences between a site's pages: what never changes is frame, and what follows it is a slot. */
export const template: Method<Template> = {
  name: "template",
  by: "structure",
  isDefault: never,
  start: ({ reader }) => ({
    learn(samples) {
      const counts = new Map<string, number>();
      for (const { candidates } of samples) {
        for (const text of new Set(candidates.filter(({ heading }) => !heading).map(({ text }) => text))) {
          tally(counts, text);
        }
      }
      const constants = [...counts].filter(([, count]) => count >= Math.max(FEWEST_PAGES, samples.length * 0.9)).map((
        [text],
      ) => text);
      return { constants, slots: learnSlots(samples, after(constants)) };
    },
    vote(ballot, { learned }) {
      if (!learned) return;
      voteOnSlots(ballot, learned.slots, { slotOf: after(learned.constants), reader, score: 1.4 });
      for (const [index, { heading, text }] of ballot.candidates.entries()) {
        if (heading || !learned.constants.includes(text)) continue;
        // A whole site may share its year or its department, but not its title or its overview.
        ballot.add(index, "title", -3);
        ballot.add(index, NO_ITEM, 3);
      }
    },
  }),
};
