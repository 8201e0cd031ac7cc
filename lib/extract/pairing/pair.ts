import { itemNamed, looksLikeNames, startsMeeting } from "../../course/mod.ts";
import { type Box, contains, type Page } from "../../page/mod.ts";
import type { Candidate } from "../candidate.ts";
import type { Lexicon } from "../headings/lexicon.ts";
import { mainItem } from "../headings/meaning.ts";
import { alignRuns } from "./align_runs.ts";
import { arrangeRows } from "./arrange_rows.ts";
import { looseCandidates } from "./loose_candidates.ts";
import { isGroup, promote } from "./promote.ts";
import { type Section, sectionsOf } from "./sections.ts";
import { splitCourses } from "./split_courses.ts";
import { Rank, textOf, type Token } from "./token.ts";
import { newHeading, ownBox, tokenize } from "./tokenize.ts";
import { weighStyle } from "./weigh_style.ts";

export interface PairOptions {
  lexicon: Lexicon;
  /** Texts that the site's other pages show to be headings. */
  constants?: ReadonlySet<string>;
}

/** Pairs a page's headings with their values: the candidates of each course on it, in reading order. */
export function pair(page: Page, { lexicon, constants }: PairOptions): Candidate[][] {
  const { tokens: lines, furniture } = tokenize(page, lexicon);
  if (page.structure === "row") return [candidatesOf(weighStyle(lines, { page, lexicon }), page)];
  const tokens = alignRuns(arrangeRows(weighStyle(lines, { page, lexicon, constants }), lexicon));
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
  let zone: Candidate["zone"] = "opening";
  let next = 0;
  const takeLoose = (end: number) => {
    if (end > next) {
      for (const candidate of looseCandidates(tokens.slice(next, end), zone)) {
        candidates.push(candidate);
      }
    }
  };
  for (const section of promote(sectionsOf(tokens, page), page)) {
    const { heading, start } = section;
    // A banner is text like any other: it is often the title.
    if (isGroup(section) && (zone === "opening" || heading.wording.meaning.role === "group")) continue;
    takeLoose(start);
    next = valueEnd(section, tokens);
    const value = tokens.slice(heading.opensPlan ? start : start + 1, next);
    if (!value.length) continue;
    const text = textOf(value);
    candidates.push({ text, heading: heading.wording, block: value[0]!.block, tokens: value, zone });
    if (text.length > 40 && itemNamed(mainItem(heading.wording.meaning, 0) ?? "")?.kind === "long") zone = "body";
  }
  takeLoose(tokens.length);
  return candidates;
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
