import { type Ballot, NO_ITEM } from "../../ballot.ts";
import { isProse } from "../../pairing/token.ts";
import { OUTCOME, shapeOf } from "../text_shape.ts";
import { hasTitleEnding, isCodeAndTitle } from "../title_wording.ts";

/** The turns of phrase of each long item. */
const PHRASES = Object.entries({
  overview:
    /[をて]学[ぶび]|[解概]説[すし]|概観|を扱[うい]|取り上げ|論じ|述べる|(?:本|この)(?:講義|授業|科目)では|this course/gi,
  objectives: new RegExp(`${OUTCOME.source}|身に[つ付]ける[。．.]?$|be able to|students will`, "gim"),
  grading:
    /[\d０-９]{1,3}\s*(?:[%％]|割(?!合))|で評価|により評価|総合的に(?:評価|判断)|ているか[をど]|合格[とのに]|[加減]点|評価の(?:前提|対象)/g,
  textbooks: /ISBN|『[^『』]{1,200}』|出版|書[店房]/g,
  prerequisites: /[履既]修(?:済み|して(?:いる|おく))|修得して(?:いる|おく)|を前提/g,
});

/** How classes are run, prepared for and tied to the degree: sentences that are no item. */
const HOUSEKEEPING =
  /ディプロマ|ポリシー|教育(?:到達)?目標|学位授与|DP|実務経験|経験を(?:[活生い]か|もと|事例)|[予復]習|フィードバック|返却|講評|持参|メール|研究室|対面|オンライン|スライド|板書|に対応する|進め(?:る|ます)|しておくこと|(?:説明|解説|講義)の(?:後|あと)|回収/g;

/** What the marker looks for. It is worded like an outcome. */
const CRITERION = /(?:かを(?:見る|見ます|みる|評価)|を合格の\S{0,4}(?:条件|基準)と)[^。]{0,6}[。．]?$/;
const GRADE_SCALE = /^[秀優][\s（(:：][^]{1,300}?(?<![一-龠])[良可][\s（(:：・]/;

/** The column names of a rubric, whose cells read like objectives. */
const RUBRIC = /^[^\n]{0,40}(?:理想的|標準的)な?(?:到達)?レベル/;

/** A row of a plan that gives hours in place of meetings. Its outcome makes it read like the objectives. */
const TOPIC_WITH_HOURS = /^[\d０-９]{1,2}[.．][^\t\n]{1,40}(?:\t\d{1,2}\t|[(（]\d{1,2}[)）])/gm;

/** Titles by their endings, plans by their shape, and the other long items by their turns of phrase. */
export function voteOnText(ballot: Ballot): void {
  for (let index = 0; index < ballot.candidates.length; index++) {
    const { text, heading, zone } = ballot.candidates[index]!;
    if (ballot.isSettled(index) || zone !== "opening" && zone !== "body") continue;
    if (!heading && zone === "opening" && text.length <= 40 && !isProse(text)) {
      // That is enough even for a link, such as the label of a course's tab.
      if (!ballot.isTaken("title") && isCodeAndTitle(text)) ballot.add(index, "title", 2.3);
      else if (hasTitleEnding(text)) ballot.add(index, "title", 1.05);
    }
    const { lines, meetings, numbered, sentences } = shapeOf(text);
    const mayBe = (key: string) => heading?.meaning.items.has(key);
    const listsMeetings = meetings >= 3 ||
      !heading && numbered >= 2 && text.match(TOPIC_WITH_HOURS)?.length === numbered;
    const isTerse = sentences < lines / 2;
    const isList = mayBe("plan") ? numbered >= 3 || lines >= 5 && isTerse : numbered >= 5 && isTerse;
    if (listsMeetings) ballot.add(index, "plan", 3);
    else if (meetings && !heading && lines <= 3) ballot.add(index, "plan", 1.2);
    else if (isList) ballot.add(index, "plan", 1.5);
    else if (sentences && mayBe("plan") && mayBe("overview")) ballot.add(index, "overview", 1.2);
    if (GRADE_SCALE.test(text) || lines === 1 && CRITERION.test(text)) ballot.add(index, "grading", 3);
    if (!heading && RUBRIC.test(text)) ballot.add(index, NO_ITEM, 3);
    else if (text.length < 100 && !heading) {
      ballot.add(index, NO_ITEM, Math.min(2, text.match(HOUSEKEEPING)?.length ?? 0) * 0.7);
    }
    for (const [key, phrase] of listsMeetings ? [] : PHRASES) {
      const count = text.match(phrase)?.length ?? 0;
      if (count && count >= lines / 3) ballot.add(index, key, Math.min(count, 2) * 0.55);
    }
  }
}
