import { causeOf, type Language } from "../../base/mod.ts";
import { Refusal } from "./refusal.ts";

/** The library words its errors in English. In Japanese, the first of these that fits stands above the message. */
const LEADS: [RegExp, string][] = [
  [/cannot use the XPath/i, "この XPath は使えません。書き方を確かめてください。"],
  [/cannot use the pattern/i, "この正規表現は使えません。書き方を確かめてください。"],
  [/^Cannot use the timer/, "間隔は1秒から1年までにしてください。"],
  [/^Cannot use the URL/, "このアドレスは使えません。"],
  [/^Cannot use the (?:region|selector)/, "この範囲の指定は使えません。XPath か CSS セレクタで書いてください。"],
  [/^Cannot run the query/, "この問い合わせは実行できません。"],
  [/^Cannot learn/, "選んだ箇所を取り出す規則が見つかりません。別の箇所を選ぶか、XPath を書いてください。"],
  [/^Cannot draft/, "下書きを作れません。1ページに1科目のシラバスが見つかりません。"],
  [/^Cannot (?:read|use) the template/, "テンプレートとして読み取れません。"],
  [/^Cannot (?:read|open|show)/, "ファイルを読み込めません。"],
  [/^Cannot write/, "ファイルに書き込めません。"],
];

export function errorText(error: unknown, lang: Language): string {
  if (error instanceof Refusal) return error.names[lang];
  const message = causeOf(error);
  if (lang === "en") return message;
  return `${LEADS.find(([pattern]) => pattern.test(message))?.[1] ?? "実行できませんでした。"}\n${message}`;
}
