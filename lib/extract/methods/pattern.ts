import { tally } from "../../base/mod.ts";
import { hasRank, looksLikeNames, namesIn } from "../../course/mod.ts";
import { Cue } from "../../page/mod.ts";
import { type Ballot, NO_ITEM } from "../ballot.ts";
import type { Candidate } from "../candidate.ts";
import { mainItem } from "../headings/meaning.ts";
import type { ItemReader } from "../item_reader.ts";
import { isProse } from "../pairing/token.ts";
import { always, type Method } from "./method.ts";
import { shapeOf } from "./text_shape.ts";
import { hasTitleEnding } from "./title_wording.ts";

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

function scoreOfFacts({ zone, heading, text, block }: Candidate, count: number): number {
  if (zone in FROM_AROUND) return zone === "furniture" || zone === "trail" ? 1.1 : 1.3;
  if (!heading) {
    return block!.cues & Cue.Link
      ? Number(text.length > 8 && /年度.*シラバス|大学.*年度/.test(text)) * 1.1
      : zone === "opening"
      ? 2
      : count >= 2
      ? 1.2
      : 0;
  }
  const { role } = heading.meaning;
  if (mainItem(heading.meaning) === "instructors" && /\t.*曜/.test(text)) return 1.2;
  if (role === "item") return HOLDS_NO_OTHER_FACTS.includes(mainItem(heading.meaning) ?? "") ? 0 : 1.8;
  return role === "unknown" && text.length <= 24 && (zone === "opening" || count >= 2) ? 1.9 : 0;
}

/** Facts found by their units: `2.0 単位, 2 年次, 秋AB 木3,4`. */
function voteOnFacts(ballot: Ballot, reader: ItemReader): void {
  const votes: { index: number; key: string; score: number }[] = [];
  const unheaded = new Map<string, number>();
  for (const [index, candidate] of ballot.candidates.entries()) {
    const { text, heading, zone } = candidate;
    if (text.length > LONGEST_LINE_OF_FACTS || heading?.meaning.role === "other") continue;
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
    const score = scoreOfFacts(candidate, facts.size);
    for (const key of score ? facts.keys() : []) {
      if (zone in FROM_AROUND ? !FROM_AROUND[zone]!.includes(key) : !suits(key, candidate, facts.size)) continue;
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

/** Whether a fact's place agrees with it. */
function suits(key: string, { text, heading }: Candidate, count: number): boolean {
  if (key === "department") {
    return !hasRank(text) && !/担当|教員/.test(text) &&
      /(?:学[部科群類域府環]|研究科|専攻|科(?=第))(?:$|第|[^一-龠]|科目|[\d一-龠]*[年科攻類])/.test(text) &&
      !hasTitleEnding(text);
  }
  if (key === "requirement") {
    return /(?:^|[^一-龠ァ-ヶ]|専門|[前後]期)(?:選択必修|必修|選択)(?:$|[^一-龠ぁ-ヶ]|科目)|required|elective/i.test(
      text,
    );
  }
  if (key === "code" || key === "institution") return !heading;
  if (key === "formats") return count > 1 || !heading && !/\s/.test(text);
  return true;
}

/** `2単位 前期 青柳 澪` */
function endsInName(facts: string): boolean {
  const names = namesIn(facts);
  return names.length > 0 && facts.endsWith(names.at(-1)!) &&
    names.every((name) => /^[一-龠々]{1,3}[ \u3000][一-龠々ぁ-ん]{1,4}$/.test(name));
}

/** A line of names just under the title and the facts, or a name with a rank. */
function voteOnNames(ballot: Ballot): void {
  for (const [index, { text, heading, zone, block }] of ballot.candidates.entries()) {
    if (
      heading || zone !== "opening" || text.length > 300 || block!.cues & Cue.Large || /^h[12]/.test(block!.box.tag)
    ) continue;
    if (ballot.tallies[index]!.length > 1 && endsInName(text)) ballot.add(index, "instructors", 1.2);
    if (
      ballot.tallies[index]!.some((tally) => tally.item !== "department" && tally.item !== "institution") ||
      isProse(text)
    ) continue;
    const followsFacts = ballot.tallies[index - 1]?.some((tally) => tally.method === "pattern") ?? false;
    if (
      (hasRank(text) || /^[一-龠 \u3000]{3,8}[(（]\S+@/.test(text)) && text.length < 60 &&
      !/[のでへをは]|教授名/.test(text)
    ) ballot.add(index, "instructors", 2);
    else if (looksLikeNames(text) && !hasTitleEnding(text)) {
      const isJapanese = /[一-龠][ \u3000][一-龠ぁ-ん]/.test(text);
      ballot.add(index, "instructors", followsFacts ? 2 : isJapanese ? 1.3 : 0.5);
    }
  }
}

/** The turns of phrase of each long item. */
const PHRASES: Record<string, RegExp> = {
  overview:
    /[をて]学[ぶび]|[解概]説[すし]|概観|を扱[うい]|取り上げ|論じ|述べる|(?:本|この)(?:講義|授業|科目)では|this course/gi,
  objectives: /できる(?:ようになる|こと)?[。．.]?$|身に[つ付]ける[。．.]?$|(?:be able to|students will)/gim,
  grading:
    /[\d０-９]{1,3}\s*(?:[%％]|割(?!合))|で評価|により評価|総合的に(?:評価|判断)|ているか[をど]|合格と|[加減]点/g,
  textbooks: /ISBN|『[^』]+』|出版|書[店房]/g,
  prerequisites: /[履既]修(?:済み|して(?:いる|おく))|修得して(?:いる|おく)|を前提/g,
};

/** How classes are run, prepared for and tied to the degree: sentences that are no item. */
const HOUSEKEEPING =
  /ディプロマ|学位授与|DP|実務経験|経験を(?:[活生い]か|もと|事例)|[予復]習|フィードバック|返却|講評|持参|メール|研究室|対面|オンライン|スライド|板書|に対応する|進め(?:る|ます)|しておくこと/g;

function voteOnText(ballot: Ballot): void {
  for (const [index, { text, heading, zone }] of ballot.candidates.entries()) {
    if (ballot.isSettled(index) || zone !== "opening" && zone !== "body") continue;
    if (!heading && zone === "opening" && text.length <= 40 && hasTitleEnding(text) && !isProse(text)) {
      ballot.add(index, "title", 1.05);
    }
    const { lines, meetings, numbered, sentences } = shapeOf(text);
    const mayBePlan = heading?.meaning.items.has("plan");
    if (meetings >= 3 || meetings && !heading && lines <= 3) ballot.add(index, "plan", meetings >= 3 ? 3 : 1.2);
    else if (
      numbered >= 5 && sentences < lines / 2 || mayBePlan && (numbered >= 3 || lines >= 5 && sentences < lines / 2)
    ) ballot.add(index, "plan", 1.5);
    else if (mayBePlan && sentences && heading!.meaning.items.has("overview")) ballot.add(index, "overview", 1.2);
    if (text.length < 100 && !heading) {
      ballot.add(index, NO_ITEM, Math.min(2, text.match(HOUSEKEEPING)?.length ?? 0) * 0.7);
    }
    for (const [key, phrase] of Object.entries(PHRASES)) {
      const count = text.match(phrase)?.length ?? 0;
      if (count && count >= lines / 3 && meetings < 3) ballot.add(index, key, Math.min(count, 2) * 0.55);
    }
  }
}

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
