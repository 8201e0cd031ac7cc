import { hasJapanese } from "../../text/mod.ts";
import { NO_ITEM } from "../ballot.ts";
import type { Candidate } from "../candidate.ts";
import { mainItem, Strength } from "../headings/meaning.ts";
import { always, type Method } from "./method.ts";

const SCORES: Record<number, number> = { [Strength.Sure]: 5, [Strength.Likely]: 3, [Strength.Possible]: 1.5 };
const AGAINST = { other: 5, part: 1, counter: 0, group: 0, unknown: 0.8 };

const isJapanese = ({ heading }: Candidate) => !!heading && heading.main > "\x7f";
const names = ({ heading }: Candidate, key: string) => !!heading && mainItem(heading.meaning, Strength.Sure) === key;

/** Heading synonyms: a candidate is what its heading says. */
export const heading: Method = {
  name: "heading",
  by: "wording",
  isDefault: always,
  start: ({ reader }) => ({
    vote(ballot) {
      const { candidates } = ballot;
      for (let index = 0; index < candidates.length; index++) {
        const candidate = candidates[index]!;
        if (!candidate.heading) continue;
        const { role, items } = candidate.heading.meaning;
        if (role !== "item") {
          ballot.add(index, NO_ITEM, AGAINST[role]);
          continue;
        }
        // 目標 is the objectives, unless the page states those separately: then it is the course's aim.
        if (items.get("objectives") === Strength.Possible && items.has("overview")) {
          const isAim = candidates.some((other) => names(other, "objectives"));
          ballot.add(index, isAim ? "overview" : "objectives", SCORES[Strength.Sure]!);
          continue;
        }
        const isEnglishCopy = (key: string) =>
          !isJapanese(candidate) && (reader.isLong(key) || key === "instructors") && !hasJapanese(candidate.text) &&
          candidates.some((other) => isJapanese(other) && other.heading!.meaning.items.has(key));
        for (const [key, strength] of items) {
          if (isEnglishCopy(key)) ballot.add(index, NO_ITEM, AGAINST.other);
          else if (reader.read(candidate, key)) ballot.add(index, key, SCORES[strength]!);
        }
      }
    },
  }),
};
