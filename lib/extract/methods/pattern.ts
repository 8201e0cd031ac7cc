import { always, type Method } from "./method.ts";
import { voteOnFacts } from "./patterns/vote_on_facts.ts";
import { voteOnNames } from "./patterns/vote_on_names.ts";
import { voteOnText } from "./patterns/vote_on_text.ts";

/** Value patterns and characteristic endings. */
export const pattern: Method = {
  name: "pattern",
  by: "wording",
  isDefault: always,
  start: ({ reader }) => ({
    vote(ballot) {
      voteOnFacts(ballot, reader);
      voteOnNames(ballot);
      voteOnText(ballot);
    },
  }),
};
