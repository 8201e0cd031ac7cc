import { hasRank, looksLikeNames, namesIn } from "../../../course/mod.ts";
import { Cue } from "../../../page/mod.ts";
import type { Ballot } from "../../ballot.ts";
import { isProse } from "../../pairing/token.ts";
import { hasTitleEnding } from "../title_wording.ts";

/** `2単位 前期 青柳 澪` */
function endsInName(facts: string): boolean {
  const names = /[一-龠々][ \u3000][一-龠々ぁ-ん]{1,4}$/.test(facts) ? namesIn(facts) : [];
  return names.length > 0 && facts.endsWith(names.at(-1)!) &&
    names.every((name) => /^[一-龠々]{1,3}[ \u3000][一-龠々ぁ-ん]{1,4}$/.test(name));
}

/** A name with a rank, or with a mail address. */
function isSignature(text: string): boolean {
  return text.length < 60 && (hasRank(text) || /^[一-龠 \u3000]{3,8}[(（]\S+@/.test(text)) &&
    !/[のでへをは]|教授名/.test(text);
}

/** One person's name in kanji, with its space, and perhaps in romaji after it. */
function isFullName(text: string): boolean {
  const name = text.match(/^([一-龠々]{1,3}[ \u3000][一-龠々ぁ-ん]{1,3})(?:\s*[(（]?[A-Za-z ,]{5,}[)）]?)?$/)?.[1];
  return !!name && looksLikeNames(name) && !hasTitleEnding(name.replace(/\s/, ""));
}

/** A line of names just under the title and the facts, or a name with a rank. */
export function voteOnNames(ballot: Ballot): void {
  for (let index = 0; index < ballot.candidates.length; index++) {
    const { text, heading, zone, block } = ballot.candidates[index]!;
    if (heading || zone !== "opening" || text.length > 1000) continue;
    if (block!.cues & Cue.Large || /^h[12]/.test(block!.box.tag)) {
      // A teacher's own page may open with their name, larger than the course's.
      if (isFullName(text)) {
        ballot.add(index, "instructors", 2);
        ballot.add(index, "title", -Infinity);
      }
      continue;
    }
    const tallies = ballot.tallies[index]!;
    if (tallies.length > 1 && endsInName(text)) ballot.add(index, "instructors", 1.2);
    if (tallies.some(({ item }) => item !== "department" && item !== "institution") || isProse(text)) continue;
    if (isSignature(text)) ballot.add(index, "instructors", 2);
    else if (looksLikeNames(text) && !hasTitleEnding(text)) {
      const followsFacts = ballot.tallies[index - 1]?.some(({ method }) => method === "pattern");
      const isJapanese = /[一-龠][ \u3000][一-龠ぁ-ん]/.test(text);
      ballot.add(index, "instructors", followsFacts ? 2 : isJapanese ? 1.3 : 0.5);
    }
  }
}
