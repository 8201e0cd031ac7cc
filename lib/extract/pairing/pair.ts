import { itemNamed, looksLikeNames, startsMeeting } from "../../course/mod.ts";
import { type Block, type Box, contains, Cue, type Page } from "../../page/mod.ts";
import type { Candidate } from "../candidate.ts";
import type { Lexicon } from "../headings/lexicon.ts";
import { mainItem, type Meaning } from "../headings/meaning.ts";
import { rowCandidates } from "../sheet/row_candidates.ts";
import { alignRuns } from "./align_runs.ts";
import { arrangeRows } from "./arrange_rows.ts";
import { looseCandidates } from "./loose_candidates.ts";
import { promote, unclaimedItems } from "./promote.ts";
import { type Section, sectionsOf } from "./sections.ts";
import { splitCourses } from "./split_courses.ts";
import { startsListRow, unitFinder } from "./loose_units.ts";
import { isProse, Rank, textOf, type Token } from "./token.ts";
import { newHeading, ownBox, tokenize } from "./tokenize.ts";
import { markTabLabels } from "./tab_labels.ts";
import { weighStyle } from "./weigh_style.ts";

const STATED_IN_PASSING = ["formats", "keywords", "language"];

export interface PairOptions {
  lexicon: Lexicon;
  /** Texts that the site's other pages show to be headings. */
  constants?: ReadonlySet<string>;
}

/** A page's tokens with their headings marked, and each heading moved next to its value. */
export function tokensOf(page: Page, { lexicon, constants }: PairOptions): { tokens: Token[]; furniture: Block[] } {
  const { tokens, furniture } = tokenize(page, lexicon);
  const weighed = weighStyle(tokens, { page, lexicon, constants });
  markTabLabels(weighed, lexicon);
  return { tokens: alignRuns(arrangeRows(weighed, lexicon)), furniture };
}

/** Pairs a page's headings with their values: the candidates of each course on it, in reading order. */
export function pair(page: Page, { lexicon, constants }: PairOptions): Candidate[][] {
  if (page.structure === "row") return [rowCandidates(page, lexicon)];
  const { tokens, furniture } = tokensOf(page, { lexicon, constants });
  const { shared, courses } = splitCourses(tokens);
  const around: Candidate[] = candidatesOf(shared, page).map((candidate) => ({ ...candidate, zone: "shared" }));
  if (page.title) around.push({ text: page.title, heading: undefined, block: undefined, tokens: [], zone: "document" });
  for (const block of furniture) {
    if (/大学|高専|学校|univ|instit/i.test(block.text)) {
      around.push({ text: block.text, heading: undefined, block, tokens: [], zone: "furniture" });
    }
  }
  return courses.map((course) => {
    markUnheadedPlan(course, page, lexicon);
    return [...candidatesOf(course, page), ...around];
  });
}

/** Where meetings are listed under no heading of their own, the first of them opens the plan. */
function markUnheadedPlan(tokens: Token[], page: Page, lexicon: Lexicon): void {
  if (tokens.some(({ heading }) => heading && mainItem(heading.wording.meaning) === "plan")) return;
  const meetings = tokens.filter((token) => startsMeeting(token.text));
  const first = meetings[0];
  const own = first && ownBox(first.block, first.at);
  if (meetings.length < 3 || page.structure !== "flat" && !(own && first!.text.length < 12)) return;
  const model = tokens.findLast((token) => token.heading && token.at < first!.at)?.heading;
  const heading = newHeading(first!.block, lexicon.read("授業計画"), own);
  first!.heading = {
    ...heading,
    rank: page.structure === "flat" && model ? model.rank : heading.rank,
    opensPlan: true,
  };
}

function candidatesOf(tokens: readonly Token[], page: Page): Candidate[] {
  const candidates: Candidate[] = [];
  const mentions: Candidate[] = [];
  let zone: Candidate["zone"] = "opening";
  let next = 0;
  const takeLoose = (end: number) => {
    if (end > next) {
      for (const candidate of looseCandidates(tokens.slice(next, end), page, zone)) {
        candidates.push(candidate);
      }
    }
  };
  const sections = promote(sectionsOf(tokens, page), page);
  const longSections = sections.filter(({ heading }) => heading.wording.isListed && isLong(heading.wording.meaning));
  // Among unheaded text, one chance heading says nothing about where its value ends.
  const isStray = (section: Section) =>
    longSections.length < 3 && longSections.includes(section) && section.heading.rank >= Rank.Band &&
    !sections.some((other) =>
      other !== section && other.token.look === section.token.look && other.heading.wording.isDistinctive &&
      other.end > other.start + 1
    );
  const isAtTop = ({ heading, token }: Section) =>
    heading.rank === 1 ||
    zone === "opening" && (!candidates.some((candidate) => candidate.heading?.meaning.role === "item") ||
        !sections.some((other) => other.token.look === token.look && other.heading.wording.isListed));
  for (const section of sections) {
    const { heading, start } = section;
    // A banner is text like any other: it is often the title.
    if (section.isBanner && isAtTop(section) || heading.wording.meaning.role === "group") continue;
    takeLoose(start);
    next = isStray(section) ? firstUnitEnd(section, tokens, page) : valueEnd(section, tokens);
    const value = tokens.slice(heading.opensPlan ? start : start + 1, next);
    if (!value.length) continue;
    const text = textOf(value);
    candidates.push({ text, heading: heading.wording, block: value[0]!.block, tokens: value, zone });
    if (text.length > 40 && isLong(heading.wording.meaning)) zone = "body";
    if (section.children.length) mentions.push(...mentionsIn(section, sections, tokens));
  }
  takeLoose(tokens.length);
  return candidates.concat(mentions);
}

/** Items that are only ever stated in passing, inside another item's text, which keeps them too: `授業形態：演習`. */
function mentionsIn(section: Section, sections: readonly Section[], tokens: readonly Token[]): Candidate[] {
  if (section.heading.wording.meaning.items.has("plan")) return [];
  const keys = unclaimedItems(section, new Set(sections.map(({ heading }) => mainItem(heading.wording.meaning))));
  return section.children.flatMap((child, i): Candidate[] => {
    const { heading, start } = child;
    const value = tokens[start + 1];
    if (!STATED_IN_PASSING.includes(keys[i]!) || !heading.isInline || !value) {
      return child.children.length ? mentionsIn(child, sections, tokens) : [];
    }
    return [{ text: value.text, heading: heading.wording, block: value.block, tokens: [value], zone: "body" }];
  });
}

const isLong = (meaning: Meaning) => itemNamed(mainItem(meaning, 0) ?? "")?.kind === "long";

/** The end of a section's first paragraph or cell, or of the list that it opens. */
function firstUnitEnd({ start, end }: Section, tokens: readonly Token[], page: Page): number {
  if (end - start < 3) return end;
  const unitOf = unitFinder(page.blocks, {
    from: Math.floor(tokens[start]!.at),
    to: Math.floor(tokens[end - 1]!.at) + 1,
  });
  const unit = (index: number) => unitOf(tokens[index]!.block);
  let cut = start + 2;
  const goesOn = (index: number) =>
    unit(index) === unit(index - 1) || startsListRow(tokens[index]!.text) ||
    index === start + 2 && !isProse(tokens[index - 1]!.text) ||
    page.structure === "flat" && !(tokens[index]!.block.cues & Cue.AfterGap);
  while (cut < end && goesOn(cut)) cut++;
  return cut;
}

/** A short item takes only the line or the box after its heading; the rest of its section is loose text. */
function valueEnd({ heading, scope, start, end, token }: Section, tokens: readonly Token[]): number {
  const first = tokens[start + 1];
  if (end - start <= 2 || heading.valueCount !== undefined || !first) return end;
  const { meaning, label } = heading.wording;
  const item = itemNamed(mainItem(meaning, 0) ?? "");
  const isFact = item
    ? item.kind !== "long" && !meaning.items.has("plan")
    : heading.isInline && heading.rank === Rank.Inline && first.text.length < 40;
  if (!isFact) return end;
  let box: Box = first.block.box;
  while (box.parent && !contains(box.parent, token.block.box) && box.parent.tag !== "table") box = box.parent;
  const isCell = heading.rank === Rank.Cell && scope.held > first.at;
  const limit = isCell
    ? Math.max(scope.held, token.block.box.cell?.box.parent!.end ?? 0)
    : heading.isInline || contains(box, token.block.box)
    ? Math.floor(first.at) + 1
    : box.end;
  let cut = start + 1;
  while (cut < end && tokens[cut]!.at < limit) cut++;
  while (cut < end && item?.key === "instructors" && looksLikeNames(tokens[cut]!.text)) cut++;
  if (cut < end && item?.key === "title" && !isCell && /^[(（]?[A-Z][ -~Ⅰ-Ⅻ]+[)）]?$/.test(tokens[cut]!.text)) cut++;
  // If that is no value of the item, the heading may be misleading, and the whole text decides.
  return !item || item.read!(textOf(tokens.slice(start + 1, cut)), label) || cut - start > 2 || !mainItem(meaning)
    ? cut
    : end;
}
