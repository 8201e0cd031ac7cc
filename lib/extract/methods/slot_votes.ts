import { tally } from "../../base/mod.ts";
import { type Ballot, NO_ITEM } from "../ballot.ts";
import type { Candidate } from "../candidate.ts";
import type { ItemReader } from "../item_reader.ts";
import type { Sample } from "./method.ts";

/** For each slot of a site's pages, the items that it usually holds; `none` for a slot that usually holds nothing. */
export type SlotItems = Record<string, string[]>;

/** Names a candidate's slot, so that the same slot has the same name on every page. */
export type SlotOf = (candidate: Candidate, index: number, candidates: readonly Candidate[]) => string | undefined;

const FEWEST_PAGES = 3;

export function learnSlots(samples: readonly Sample[], slotOf: SlotOf): SlotItems {
  const slots = new Map<string, { seen: number; items: Map<string, number> }>();
  for (const { candidates, items } of samples) {
    for (let index = 0; index < candidates.length; index++) {
      const candidate = candidates[index]!;
      const name = slotOf(candidate, index, candidates);
      if (name === undefined) continue;
      const slot = slots.get(name) ?? slots.set(name, { seen: 0, items: new Map() }).get(name)!;
      slot.seen++;
      for (const item of items[index]!.length ? items[index]! : [NO_ITEM]) tally(slot.items, item);
    }
  }
  return Object.fromEntries([...slots].flatMap(([name, { seen, items }]) => {
    const usual = [...items].filter(([item, count]) => count >= seen * (item === NO_ITEM ? 0.7 : 0.6)).map(([item]) =>
      item
    );
    return seen >= Math.min(FEWEST_PAGES, samples.length) && usual.length ? [[name, usual]] : [];
  }));
}

export function voteOnSlots(
  ballot: Ballot,
  slots: SlotItems,
  { slotOf, reader, score }: { slotOf: SlotOf; reader: ItemReader; score: number },
): void {
  const { candidates } = ballot;
  for (let index = 0; index < candidates.length; index++) {
    const candidate = candidates[index]!;
    const name = ballot.isSettled(index) ? undefined : slotOf(candidate, index, candidates);
    if (name === undefined || !Object.hasOwn(slots, name)) continue;
    for (const item of slots[name]!) {
      if (item === NO_ITEM || reader.read(candidate, item)) {
        ballot.add(index, item, item === NO_ITEM ? score / 2 : score);
      }
    }
  }
}
