import { namesIn } from "../../course/mod.ts";
import { squeeze } from "../../text/mod.ts";
import { isProse } from "../pairing/token.ts";
import type { Method } from "./method.ts";

const VOTE = { listed: 2.5, personName: 1.3 } as const;
const LONGEST_VALUE = 200;

async function personNameTest(): Promise<(text: string) => boolean> {
  const { loadTokenizer, personNameSpans } = await import("../../text/words/mod.ts");
  const tokenizer = await loadTokenizer();
  return (text) => personNameSpans(text, tokenizer)[0]?.start === 0;
}

/**
 * Dictionaries: the user's own lists of values, lists built from labelled pages, and kuromoji's names of people. That
 * last takes a second and 500 MB to load, so it is used only when this method is asked for by name.
 */
export const dictionary: Method = {
  name: "dictionary",
  by: "wording",
  isDefault: ({ dictionaries, model }) => !!(dictionaries ?? model?.lists),
  async start({ settings, model, reader }) {
    const lists = [...Object.entries(model.lists ?? {}), ...Object.entries(settings.dictionaries ?? {})]
      .map(([key, values]) => ({ key, values: new Set(values.map(squeeze)) }));
    const isPersonName = settings.methods ? await personNameTest() : () => false;
    return {
      vote(ballot) {
        for (const [index, candidate] of ballot.candidates.entries()) {
          const { text, zone } = candidate;
          if (
            ballot.isSettled(index) || zone !== "opening" && zone !== "body" || text.length > LONGEST_VALUE ||
            isProse(text)
          ) continue;
          for (const { key, values } of lists) {
            const found = [(reader.read(candidate, key) as Record<string, unknown> | undefined)?.[key] ?? []].flat();
            if (found.some((value) => values.has(squeeze(String(value))))) ballot.add(index, key, VOTE.listed);
          }
          const names = zone === "opening" && settings.methods ? namesIn(text) : [];
          if (names.length && names.every(isPersonName)) ballot.add(index, "instructors", VOTE.personName);
        }
      },
    };
  },
};
