import { Cue } from "../../page/mod.ts";
import { hasJapanese, squeeze } from "../../text/mod.ts";
import type { Ballot } from "../ballot.ts";
import type { Candidate } from "../candidate.ts";
import type { ItemReader } from "../item_reader.ts";
import { isProse } from "../pairing/token.ts";
import { headingLevel } from "../pairing/tokenize.ts";
import { always, type Method } from "./method.ts";
import { titlePartOf } from "./title_wording.ts";

const OUTSTANDING = 3;

const isNoPartOfTitles = (key: string) => key !== "institution" && key !== "department" && key !== "requirement";

/** How much a line stands out. */
function prominence({ block }: Candidate, documentTitle: string, title: string): number {
  const { box, leadCues } = block!;
  const level = headingLevel(box);
  const isTitled = (leadCues | (box.parent?.cues ?? 0)) & Cue.Titled;
  const score = (level ? 2.4 - level * 0.2 : leadCues & Cue.Bold ? 1.1 : 0) + (leadCues & Cue.Large ? 1.1 : 0) +
    (isTitled ? 0.8 : 0) + (documentTitle && documentTitle.includes(squeeze(title)) ? 1.6 : 0) -
    (block!.cues & Cue.Link ? 1.2 : 0);
  return Math.min(score, 3.8);
}

const isEnglishLine = (candidate: Candidate | undefined) =>
  !!candidate && !candidate.heading && !!candidate.block && !hasJapanese(candidate.text) &&
  /^[(（【[]?[A-Z].*[A-Za-z]{3}/.test(candidate.text) && candidate.text.length <= 120;

function voteOnTitle(ballot: Ballot, reader: ItemReader, pageTitle: string): void {
  const { candidates } = ballot;
  const documentTitle = squeeze(pageTitle);
  let best = { index: -1, score: 0 };
  let isFirst = true;
  for (let index = 0; index < candidates.length; index++) {
    const candidate = candidates[index]!;
    const { text, heading, zone, block } = candidate;
    const isBanner = zone === "opening" || zone === "body" && block!.box.tag === "h1";
    const isSetOff = heading?.meaning.role === "unknown" && block!.leadCues & Cue.Large;
    if (
      heading && !isSetOff || !isBanner && zone !== "document" || text.length > 200 ||
      isProse(text) && !/^h[12]/.test(block?.box.tag ?? "")
    ) continue;
    // A plain line of facts or names is no rival to a title that stands out.
    if (best.score > OUTSTANDING && block && !block.leadCues && ballot.tallies[index]!.length) continue;
    const title = reader.read(candidate, "title")?.title;
    if (!title || !block?.box.tag.startsWith("h") && reader.factsIn(title).keys().some(isNoPartOfTitles)) continue;
    // With no styles to go by, as in plain text, the title is the first line that could be one.
    const score = zone === "document"
      ? (/シラバス|syllabus/i.test(text) ? 2.2 : 1.05)
      : prominence(candidate, documentTitle, title) + (isFirst ? 1.02 : 0) * (block!.cues & Cue.Link ? 0 : 1);
    if (hasJapanese(text) && isEnglishLine(candidates[index + 1])) ballot.add(index, "title", 0.5);
    isFirst &&= !!(block && block.cues & Cue.Link);
    ballot.add(index, "title", score);
    if (ballot.score(index, "title") > best.score) best = { index, score: ballot.score(index, "title") };
  }
  if (best.score <= 1) return;
  const [title, next] = [candidates[best.index]!, candidates[best.index + 1]];
  const isTranslatedBelow = next && !next.heading && next.zone === "opening" && isEnglishLine(title) &&
    hasJapanese(next.text) && (ballot.score(best.index + 1, "title") > 1 || /^[(（]/.test(next.text));
  if (isTranslatedBelow) {
    ballot.add(best.index + 1, "title", best.score + 0.1 - ballot.score(best.index + 1, "title"));
    ballot.add(best.index, "titleEn", 2);
  } else if (hasJapanese(title.text) && isEnglishLine(next) && titlePartOf(next!.text)) {
    ballot.add(best.index + 1, "titleEn", 2.1);
  }
}

/** Style cues: the title is the line that stands out at the top, and its translation stands next to it. */
export const style: Method = {
  name: "style",
  by: "structure",
  isDefault: always,
  start: ({ reader }) => ({
    vote(ballot, { page }) {
      if (!ballot.isTaken("title")) voteOnTitle(ballot, reader, page.title);
    },
  }),
};
