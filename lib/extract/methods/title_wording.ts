import { CODE_PATTERN } from "../../course/items/code.ts";
import { hasJapanese } from "../../text/mod.ts";

const TITLE_ENDING =
  /(?:[概総各特序通原詳]論|[^大入見進]学|[^議結]論|演習|実[験習技]|入門|基礎|講[義読座]|概説|ゼミ(?:ナール)?|セミナー|研究|[方技析算育成]法|史|語|設計|解析|処理|代数|積分|リテラシー?|プログラミング)\s*(?:[(（][^()（）]*[)）])?\s*(?:第?[一二三]|[ⅠⅡⅢⅣⅤIVXＩA-DＡ-Ｄa-d\d０-９ -]{1,5})?\s*(?:[(（][^()（）]*[)）])?$/;

/** Whether text ends as the names of courses do: 概論, 演習Ⅱ. */
export function hasTitleEnding(text: string): boolean {
  return TITLE_ENDING.test(text);
}

/** The names of sites, systems and pages, which stand where titles do. */
const SITE_WORDING =
  /シラバス|syllabus|トップページ|^(?:home|top|menu|index|teaching|news|course|course details?|.*(?:大学\s|^)集中講義|untitled.*|無題.*|.*(?:大学院?|高専|学校|学[部科群類]|研究科|専攻|センター|研究室|部局|科目群?|university|college|opencourseware))$|^(?:course|general|basic) info|^はじめに$|top$|^目次$|から探す|の見方|見つかり|not found|エラー$|[>›»＞]/i;
/** These may also be what a course is about: 情報検索概論, ホームページ作成演習. */
const PAGE_WORDING =
  /(?:講義|授業|履修)(?:要[項綱覧]|案内|概要|計画|内容|詳細|(?:基[礎本])?情報)|一覧|(?<!情報|文献|と)検索|ログイン|ポータル|(?:教務|学務|支援)(?:情報)?システム|ホームページ|カタログ/;
const STARTS_WITH_CODE = new RegExp(String.raw`^${CODE_PATTERN}\s+(?!シラバス|[sS]yllabus)`);
const CODE_AND_DASH = new RegExp(String.raw`^(${CODE_PATTERN})\s+[-–—－―:：|｜]+\s+`);
const namesPage = (text: string) => SITE_WORDING.test(text) || PAGE_WORDING.test(text) && !hasTitleEnding(text);

/** Whether a line is a code and then a Japanese name, and nothing else. */
export function isCodeAndTitle(text: string): boolean {
  return STARTS_WITH_CODE.test(text) && /^\S+\s+[ァ-ヺ一-鿿][^\d\s]+$/.test(text);
}

const AROUND_TITLE =
  /(?:(?:令和|平成)?\s*(?:(?<![A-Z\d])[\d０-９]{1,4}|[RH]\d\d?|元)\s?年度?|^(?:19|20)\d\d\b)\s*|(?<![^\P{sc=Han}年度])[前後春秋](?:学?期|セメスター)(?![一-龠])\s*|[(（]\s*(?:担当[^()（）]*|[,、・\s]*)[)）]|(?:の|\s)(?:web)?シラバス(?:詳細|参照)?(?=$|[\s(（])|(?<=[論学習ⅠⅡ』」])\s?(?:シラバス|講義要[項綱])$|(?<![\w])[1-4]Q\b|(?<![一-龠])[月火水木金土]曜日?\s*[(（]?第?[\d０-９][\d０-９・,~～-]*\s*[時講]?限目?[)）]?|, (?:19|20)\d\d$|^\p{Extended_Pictographic}\s*|^第?\s*[1-6１-６]\s*学?\s*年[次生]?\s+|^シラバス[\s:：]+|^(?:course )?syllabus(?: for|:)|(?<!web) syllabus$/giu;

/** 全学共通科目「情報と社会」講義ページ */
const QUOTED =
  /(?:^|科目|講義|授業|年度|\s)「([^「」]{2,40})」(?:\s*[(（][^()（）]*[)）]|\s*の?(?:講義|授業|シラバス|サポート|ホーム|ページ)[^「」]{0,16})$/;
const OFFERED_BY = /^(?:\S+(?:大学|学部|学科|(?:共通|教養|専門)科目)\s+)+/;
const ITS_PAGE =
  /(?<=\S)(?:の(?:授業|講義)の?|\s(?:授業|講義))(?:ホーム|サポート)?ページ$|(?<=[^\sの])(?:ホーム|サポート)ページ$/;

const FACTS_IN_BRACKETS =
  /\s*[(（【][^()（）【】]*(?:[\d０-９]\s*(?:年|単位|[時]?限)|[前後]学?期|通年)[^()（）【】]*[)）】]$/;

/** The part of a banner or a document title that could be a course's title. */
export function titlePartOf(text: string): string | undefined {
  const quoted = text.match(QUOTED)?.[1];
  return quoted ??
    text.replace(CODE_AND_DASH, "$1 ").split(/\s*[|｜]\s*|\s+[-–—－―:：]+\s+|\s*::\s*|(?<=[期度][)）])\u3000/)
      .map((part) =>
        part.replace(FACTS_IN_BRACKETS, "").replace(AROUND_TITLE, "").replace(/[(（【[]\s*[)）】\]]/, "").trim()
      )
      .map((part) => hasJapanese(part) ? part.replace(OFFERED_BY, "").replace(ITS_PAGE, "") : part)
      .find((part) => /\p{L}{2}/u.test(part) && (!namesPage(part) || STARTS_WITH_CODE.test(part)));
}
