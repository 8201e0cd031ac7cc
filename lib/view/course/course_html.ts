import type { Language } from "../../base/mod.ts";
import type { Course } from "../../course/mod.ts";
import { say } from "../../figure/mod.ts";
import { folded } from "../folded.ts";
import { type Html, markup } from "../markup.ts";
import { textOf } from "../table/column.ts";
import { isContentKey } from "./course_table.ts";
import { itemName, itemValue } from "./item_text.ts";

const HEADINGS = [{ ja: "項目", en: "Item" }, { ja: "値", en: "Value" }];
const EVIDENCE_HEADINGS = [{ ja: "手法", en: "Method" }, { ja: "確信度", en: "Confidence" }];
const OTHER_HEADINGS = { ja: "その他の見出し（extra）", en: "Other headings (extra)" };
const MOST_ROWS = 80;

// Inline, because Jupyter drops the style sheet of a notebook that is not yet trusted.
const cell = (content: Html | string, kind = "short") =>
  markup`<td class="${kind}" style="text-align:left">${content}</td>`;

/** One record, an item a row, with how each was read. `colours` tints the names of items, as a key to marks. */
export function courseHtml(
  course: Course,
  lang: Language,
  { colours }: { colours?: ReadonlyMap<string, string> } = {},
): Html {
  const headings = [...HEADINGS, ...course.evidence ? EVIDENCE_HEADINGS : []];
  const items = Object.keys(course).filter(isContentKey).slice(0, MOST_ROWS).map((key) => {
    const evidence = course.evidence?.[key];
    const name = markup`<span title="${key}" style="${colours?.has(key) && `background-color:${colours.get(key)}`}">${
      say(itemName(key), lang)
    }</span>`;
    const origin = markup`<span title="${
      [evidence?.heading, evidence?.at].filter(Boolean).join(" ")
    }">${evidence?.method}</span>`;
    const how = course.evidence && [cell(origin), markup`<td class="number">${evidence?.confidence?.toFixed(2)}</td>`];
    return markup`<tr>${cell(name)}${cell(folded(String(itemValue(course, key, lang))), "long")}${how}</tr>`;
  });
  const extra = Object.entries(course.extra ?? {}).slice(0, MOST_ROWS).map(([heading, text]) =>
    markup`<tr>${cell(folded(heading), "")}<td class="long" colspan="${headings.length - 1}" style="text-align:left">${
      folded(textOf(text, lang))
    }</td></tr>`
  );
  const head = headings.map((heading) => markup`<th style="text-align:left">${say(heading, lang)}</th>`);
  const divider = extra.length > 0 &&
    markup`<tr><th colspan="${headings.length}" style="text-align:left">${say(OTHER_HEADINGS, lang)}</th></tr>`;
  return markup`${[
    markup`<p class="title"><b>${course.title ?? course.id}</b> <span class="note">${
      course.title && course.id
    }</span></p>`,
    markup`<div class="scroll"><table><thead><tr>${head}</tr></thead><tbody>${items}${divider}${extra}</tbody></table></div>`,
  ]}`;
}
