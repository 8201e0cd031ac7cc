import type { Box } from "../../page/mod.ts";
import { always, type Method } from "./method.ts";
import { learnSlots, type SlotItems, type SlotOf, voteOnSlots } from "./slot_votes.ts";

const DEPTH = 5;

/** The way up from a candidate's first line through its boxes, and the line's place in its own box. */
const positionOf: SlotOf = ({ block, tokens }) => {
  if (!block || !tokens.length) return undefined;
  let path = String(Math.round((tokens[0]!.at - block.box.start) * 2));
  let box: Box = block.box;
  for (let depth = 0; depth < DEPTH && box.parent; depth++, box = box.parent) {
    path += `<${box.tag}${box.look}[${box.index}]`;
  }
  return path;
};

/** An item's position, estimated across a site's pages: what wording finds in one place on most, the rest have there. */
export const position: Method<SlotItems> = {
  name: "position",
  by: "structure",
  isDefault: always,
  start: ({ reader, settings }) => {
    // Beside other methods it keeps to unheaded text, since a heading outranks a position that optional rows shift.
    const isAlone = settings.methods?.length === 1;
    const slotOf: SlotOf = (candidate, ...rest) =>
      isAlone || !candidate.heading && candidate.zone === "opening" ? positionOf(candidate, ...rest) : undefined;
    return {
      learn: (samples) => learnSlots(samples, positionOf),
      vote(ballot, { learned }) {
        if (learned) voteOnSlots(ballot, learned, { slotOf, reader, score: 1.4 });
      },
    };
  },
};
