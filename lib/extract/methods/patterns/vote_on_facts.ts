import { tally } from "../../../base/mod.ts";
import { hasRank, looksLikeNames } from "../../../course/mod.ts";
import { Cue } from "../../../page/mod.ts";
import { type Ballot, NO_ITEM } from "../../ballot.ts";
import type { Candidate } from "../../candidate.ts";
import { mainItem } from "../../headings/meaning.ts";
import type { ItemReader } from "../../item_reader.ts";
import { isProse } from "../../pairing/token.ts";
import { hasTitleEnding } from "../title_wording.ts";

const LONGEST_LINE_OF_FACTS = 160;
/** Facts that a banner, a document title or a footer may state. */
const FROM_AROUND: Record<string, readonly string[]> = {
  shared: ["institution", "department", "academicYear", "term"],
  document: ["institution", "department", "academicYear"],
  trail: ["institution", "department", "academicYear"],
  furniture: ["institution"],
};
/** Under these headings, a fact of another item is a coincidence: 前期課程 in a title, 3号館 in a room. */
const HOLDS_NO_OTHER_FACTS = ["title", "titleEn", "instructors", "code", "room", "language"];
const DEPARTMENT = /(?:学[部科群類域府環]|研究科|専攻|科(?=第))(?:$|第|[^一-龠]|科目|[\d一-龠]*[年科攻類])/;
/** Beside these, an organisation is where a teacher belongs. */
const STAFF = /担[当任]|教[員官]|主任|委員/;
const REQUIREMENT =
  /(?:^|[^一-龠ァ-ヶ]|専門|科目|[前後]期)(?:選択必修|必修|選択)(?:$|[^一-龠ぁ-ヶ]|科目)|required|elective/i;

/** How far a candidate's place supports the `count` facts in it. */
function scoreOf({ zone, heading, text, block }: Candidate, count: number): number {
  if (zone in FROM_AROUND) return zone === "furniture" || zone === "trail" ? 1.1 : 1.3;
  if (!heading) {
    if (block!.cues & Cue.Link) return text.length > 8 && /年度.*シラバス|大学.*年度/.test(text) ? 1.1 : 0;
    if (zone === "opening") return 2;
    return count >= 2 ? 1.2 : 0;
  }
  const named = mainItem(heading.meaning) ?? "";
  if (named === "instructors" && /\t.*曜/.test(text)) return 1.2;
  if (heading.meaning.role === "item") return HOLDS_NO_OTHER_FACTS.includes(named) ? 0 : 1.8;
  return heading.meaning.role === "unknown" && text.length <= 24 && (zone === "opening" || count >= 2) ? 1.9 : 0;
}

/** Whether a fact's place, and the words around it, agree with it. */
function suits(key: string, { text, heading, zone }: Candidate, count: number): boolean {
  if (zone in FROM_AROUND) return FROM_AROUND[zone]!.includes(key);
  const isOfStaff = () => hasRank(text) || STAFF.test(text) || heading?.meaning.best?.key === "instructors";
  if ((key === "department" || key === "institution") && isOfStaff()) return false;
  if (key === "department") return DEPARTMENT.test(text) && !hasTitleEnding(text);
  if (key === "requirement") return REQUIREMENT.test(text);
  if (key === "code" || key === "institution") return !heading;
  if (key === "formats") return count > 1 || !heading && !/\s/.test(text);
  return true;
}

function standsBesideName({ block, heading }: Candidate, before: Candidate | undefined): boolean {
  const row = block?.box.cell?.box.parent;
  return !heading && !!row && row === before?.block?.box.cell?.box.parent && looksLikeNames(before.text);
}

/** Facts found by their units: `2.0 単位, 2 年次, 秋AB 木3,4`. */
export function voteOnFacts(ballot: Ballot, reader: ItemReader): void {
  const votes: { index: number; key: string; score: number }[] = [];
  const unheaded = new Map<string, number>();
  for (let index = 0; index < ballot.candidates.length; index++) {
    const candidate = ballot.candidates[index]!;
    const { text, heading, zone } = candidate;
    if (text.length > LONGEST_LINE_OF_FACTS || heading?.meaning.role === "other" || text.includes("://")) continue;
    const named = heading && mainItem(heading.meaning);
    const isUnderLong = !!named && reader.isLong(named);
    if (isUnderLong && (named !== "overview" && named !== "prerequisites" || text.length > 60)) continue;
    if (zone !== "furniture" && isProse(text)) continue;
    const facts = reader.factsIn(text);
    if (isUnderLong) {
      // 科目概要 over 3年 (1単位・選択), or 履修条件 over 必修.
      if (facts.size < 3 && !(facts.has("requirement") && text.length <= 6)) continue;
      ballot.add(index, NO_ITEM, 6);
    }
    const score = scoreOf(candidate, facts.size);
    for (const key of score ? facts.keys() : []) {
      if (!suits(key, candidate, facts.size)) continue;
      if (key === "department" && standsBesideName(candidate, ballot.candidates[index - 1])) continue;
      votes.push({ index, key, score });
      if (!heading && !(zone in FROM_AROUND)) tally(unheaded, key);
    }
  }
  for (const { index, key, score } of votes) {
    // The same fact on line after line is a list of other courses.
    const isListed = !ballot.candidates[index]!.heading && (unheaded.get(key) ?? 0) > 3;
    if (!isListed) ballot.add(index, key, score);
  }
}
