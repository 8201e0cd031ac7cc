import { tally } from "../../base/mod.ts";
import { startsMeeting } from "../../course/mod.ts";
import { type Box, contains, Cue, type Page } from "../../page/mod.ts";
import { mainItem, type Meaning } from "../headings/meaning.ts";
import { ABOUT_SOMETHING_ELSE } from "../headings/vocabulary.ts";
import { type Scope, scopeOf } from "./scope.ts";
import { type Heading, Rank, type Token } from "./token.ts";

/** A heading with everything under it. */
export interface Section {
  readonly token: Token;
  readonly heading: Heading;
  readonly scope: Scope;
  /** The heading's index among the tokens. Its value runs up to, not including, `end`. */
  readonly start: number;
  end: number;
  readonly children: Section[];
  /** It gathers other sections, and its own words are ordinary text: often the title. */
  isBanner: boolean;
}

/** Headings that name a part of each of these items as readily as an item of their own. */
const PARTS: Record<string, RegExp> = {
  plan:
    /^(?:授業|講義|学[習修])?の?(?:内容|項目|テーマ|概要|目標|方法|形態|形式|時間数?|日[時程]|タイトル|主題|担当.{0,3}|キーワード|備考|教室)$|[予復]習|事[前後]|時間外|授業外|準備学|到達目標/,
  grading: /試験|^その他$|^備考$|割合|基準|観点|項目|種別|方法|目標|^内容$|ルーブリック/,
  objectives: /(?<!教育)目標|知識|技能|態度|^内容$/,
  textbooks: /^(?:備考|タイトル|種別|区分|url|コメント|番号)$/,
  references: /^(?:備考|タイトル|種別|区分|url|コメント|番号)$/,
};

/** Whether `heading` may be a column or a part of what `parent` names. */
export function isPartOf(heading: Heading, parent: Meaning): boolean {
  const { meaning, main } = heading.wording;
  const isPlan = parent.items.has("plan");
  if (heading.opensPlan || meaning.role === "counter") return isPlan;
  const pattern = PARTS[isPlan ? "plan" : mainItem(parent, 0) ?? ""];
  return !!pattern && (meaning.role === "part" || pattern.test(main));
}

/** The table or definition list whose heading this is. */
function gridOf({ own }: Heading): Box | undefined {
  return own && own.cell?.box === own ? own.cell.table : own?.tag === "dt" ? own.parent : undefined;
}

/** Whether a heading ends an open section, rather than standing inside it. */
function ends(section: Section, token: Token, repeats: number): boolean {
  const heading = token.heading!;
  const open = section.heading;
  if (token.at < section.scope.held || open.valueCount !== undefined) return false;
  const grid = gridOf(heading);
  // Office hours may be a table of days and rooms.
  if (
    heading.valueCount !== undefined && ABOUT_SOMETHING_ELSE.test(open.wording.main) &&
    grid?.start === section.token.at + 1
  ) return false;
  const isAlike = token.look === section.token.look;
  const { meaning } = open.wording;
  if (isPartOf(heading, meaning)) {
    const isMinor = heading.opensPlan || heading.wording.meaning.role === "part" ||
      heading.wording.meaning.role === "counter";
    if (isMinor || repeats > 2 || !isAlike && !heading.wording.isDistinctive) return false;
  }
  // In plain text, a cell is no stronger a heading than any other.
  if (isAlike || open.rank === Rank.Cell && section.scope.end === Infinity && heading.wording.isDistinctive) {
    return true;
  }
  // A table under a heading is part of its value, unless the heading was itself a cell of another table.
  if (grid && !contains(grid, section.token.block.box) && open.rank !== Rank.Cell) {
    return open.rank >= Rank.Plain && !!mainItem(heading.wording.meaning);
  }
  if (open.rank === Rank.Band && grid && heading.rank === Rank.Cell) {
    return heading.wording.isDistinctive && !isPartOf(heading, meaning) || !PARTS[mainItem(meaning, 0) ?? ""];
  }
  // A heading that opens another cell is not under a heading of the last one.
  const opensCell = token.block.box.cell?.box.start === token.at &&
    token.block.box.cell !== section.token.block.box.cell &&
    token.block.box.cell.table === section.token.block.box.cell?.table;
  if (/^[・-]/.test(heading.wording.marks) && /^[^・-]/.test(open.wording.marks)) return false;
  return heading.rank <= open.rank || opensCell && heading.wording.isDistinctive && open.rank !== Rank.Band;
}

/** Nests a course's tokens under their headings. */
export function sectionsOf(tokens: readonly Token[], page: Page): Section[] {
  const repeats = new Map<string, number>();
  for (const { heading } of tokens) if (heading) tally(repeats, heading.wording.main);
  const roots: Section[] = [];
  const open: Section[] = [];
  const closeFrom = (depth: number, index: number) => {
    while (open.length > depth) open.pop()!.end = index;
  };
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index]!;
    const { heading } = token;
    const count = heading ? repeats.get(heading.wording.main)! : 0;
    let depth = 0;
    while (
      depth < open.length && !isPast(open[depth]!, token, index) && !(heading && ends(open[depth]!, token, count))
    ) depth++;
    closeFrom(depth, index);
    if (!heading) continue;
    const scope = scopeOf(token, tokens[index + 1], page);
    const section: Section = { token, heading, scope, start: index, end: tokens.length, children: [], isBanner: false };
    (open.at(-1)?.children ?? roots).push(section);
    open.push(section);
  }
  return roots;
}

function isPast({ heading, scope, start, token: opening }: Section, token: Token, index: number): boolean {
  if (heading.valueCount !== undefined) return index > start + heading.valueCount;
  if (token.at >= scope.end || token.at < opening.at) return true;
  if (token.at < scope.held || index === start + 1) return false;
  return !!(token.block.cues & Cue.AfterRule) && !startsMeeting(token.text) && !token.heading;
}
