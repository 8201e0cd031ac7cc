import type { Language, Names } from "../../base/mod.ts";
import { DAYS, itemNamed, type Slot } from "../../course/mod.ts";
import type { PageComparison } from "../compare_pages.ts";
import type { CourseChange } from "../courses/compare_courses.ts";
import type { ItemChange } from "../courses/item_changes.ts";
import type { Change, ChangeKind } from "../diff/change.ts";
import { diffWords } from "../diff/diff_words.ts";

const KIND_NAMES: Record<ChangeKind, Names> = {
  text: { ja: "本文", en: "text" },
  link: { ja: "リンク", en: "link" },
  image: { ja: "画像", en: "image" },
  structure: { ja: "構造", en: "structure" },
  move: { ja: "移動", en: "move" },
};

export const STATUS_NAMES: Record<CourseChange["status"], Names> = {
  added: { ja: "追加", en: "added" },
  removed: { ja: "削除", en: "removed" },
  changed: { ja: "変更", en: "changed" },
};

export const NO_CHANGE: Names = { ja: "変更はありません。", en: "No change." };
const SAME_CONTENT: Names = {
  ja: "ページの作りが変わりましたが、シラバスの内容は同じです。",
  en: "The page was redesigned; the syllabus says the same.",
};

const JAPANESE_VALUES = new Map(Object.entries({
  "required": "必修",
  "elective": "選択",
  "required-elective": "選択必修",
  "lecture": "講義",
  "seminar": "演習",
  "lab": "実験",
  "practicum": "実習",
  "undergraduate": "学部",
  "graduate": "大学院",
  "true": "あり",
  "false": "なし",
}));
const SHOWN = { characters: 60, edits: 3, lines: 40 } as const;

/** Text for one line of a message: short, and without control codes. */
export function brief(text: string, most: number = SHOWN.characters): string {
  const line = text.trim().replaceAll("\n", " / ").replace(/\p{Cc}/gu, " ");
  return (line.length > most ? `${line.slice(0, most).replace(/[\ud800-\udbff]$/, "")}…` : line).toWellFormed();
}

export const itemName = (item: string, lang: Language): string => itemNamed(item)?.names[lang] ?? brief(item);

export const courseName = ({ code, title, after, before }: CourseChange): string =>
  brief([code, title].filter(Boolean).join(" ") || (after ?? before ?? ""));

/** One value of an item, or one entry of a list, as readers know it. */
export function valueText(item: string, value: unknown, lang: Language): string {
  if (item === "slots") {
    const { day, period = "" } = value as Slot;
    return lang === "ja"
      ? `${day ? "月火水木金土日"[DAYS.indexOf(day)] : ""}${period}`
      : `${day ?? ""} ${period}`.trim();
  }
  const isCoded = itemNamed(item)?.type.among || typeof value === "boolean";
  return isCoded && lang === "ja" && JAPANESE_VALUES.get(String(value)) || String(value ?? "");
}

function replacement(before = "", after = ""): string {
  const [a, b] = [brief(before), brief(after)];
  return a && b ? `${a} → ${b}` : a ? `− ${a}` : `+ ${b}`;
}

/** Whether an item is prose, which is shown by the words that changed rather than whole. */
export const isProse = ({ item, before, after }: ItemChange): boolean =>
  typeof before === "string" && typeof after === "string" && (itemNamed(item)?.kind ?? "long") === "long";

/** `2 → 4`, or `+ 山田 花子 − 佐藤 一郎`. */
function valueChangeText(change: ItemChange, lang: Language): string {
  const { item, added, removed } = change;
  if (added && removed) {
    const [a, b] = [removed, added].map((list) => list.map((entry) => valueText(item, entry, lang)).join(", "));
    return [b && `+ ${brief(b)}`, a && `− ${brief(a)}`].filter(Boolean).join(" ");
  }
  const [before, after] = [valueText(item, change.before, lang), valueText(item, change.after, lang)];
  const edits = isProse(change) ? diffWords(before, after) : [];
  if (!edits.length) return replacement(before, after);
  const shown = edits.slice(0, SHOWN.edits).map((edit) =>
    replacement(before.slice(...edit.before), after.slice(...edit.after))
  );
  return [...shown, ...edits.length > SHOWN.edits ? ["…"] : []].join("; ");
}

const itemChangeText = (change: ItemChange, lang: Language): string =>
  `${itemName(change.item, lang)} ${valueChangeText(change, lang)}`;

function changeText({ kind, before, after, context }: Change, lang: Language): string {
  const what = kind === "move" ? brief(after!) : replacement(before, after);
  return `[${KIND_NAMES[kind][lang]}] ${what}${context && context !== after ? `  (${brief(context)})` : ""}`;
}

function courseLines(course: CourseChange, lang: Language): string[] {
  const items = course.items.map((item) => `  ${itemChangeText(item, lang)}`);
  return [`[${STATUS_NAMES[course.status][lang]}] ${courseName(course)}`, ...items];
}

/** A comparison in words: by course or by item where there are any, and otherwise change by change. */
export function comparisonText(
  { changes = [], items = [], courses = [], redesigned }: Partial<PageComparison>,
  { lang, most = SHOWN.lines }: { lang: Language; most?: number },
): string {
  let lines = [
    ...courses.flatMap((course) => courseLines(course, lang)),
    ...items.map((item) => itemChangeText(item, lang)),
  ];
  if (!lines.length && redesigned) lines = [SAME_CONTENT[lang]];
  // Items are text, so a new link or image is still to be told.
  else if (!redesigned) {
    const rest = changes.filter(({ kind }) => !lines.length || kind === "link" || kind === "image");
    lines = lines.concat(rest.map((change) => changeText(change, lang)));
  }
  const more = lines.length - most;
  const ending = more > 0 ? [lang === "ja" ? `ほか${more}行` : `and ${more} more lines`] : [];
  return [...lines.slice(0, most), ...ending].join("\n") || NO_CHANGE[lang];
}
