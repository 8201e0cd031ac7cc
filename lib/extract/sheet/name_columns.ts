import { columnLetters, type Merge } from "../../table/sheet.ts";
import type { Lexicon, Wording } from "../headings/lexicon.ts";
import { mainItem, naming, OTHER, Strength } from "../headings/meaning.ts";
import { knownHeading, spreadNames } from "./header.ts";
import type { Column, Row } from "./list.ts";

const MOST_WORDS = 8;
/** Words of a programmer's name that only say which language or form a column is in. */
const VARIANT = /^(?:ja|jp|jpn|japanese|raw|text|str|html|full|list|names?|en|eng|english|\d+)$/;
const IDENTIFIER = /^(?:id|ids|code|cd|no|num|number|key|count|flag|url|link|kana)$/;

/** `course_overview_ja`, `basicInfo.担当教員`: the last of its words that are known are its head. */
function byWords(label: string, lexicon: Lexicon): Wording["meaning"] | undefined {
  const words = label.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().split(/[\s_.-]+/).filter(Boolean);
  if (words.length < 2 || words.length > MOST_WORDS || !/[_.]|[a-z][A-Z]/.test(label)) return undefined;
  const meaningOf = (from: number, to: number) => knownHeading(words.slice(from, to).join(" "), lexicon)?.meaning;
  if (IDENTIFIER.test(words.at(-1)!)) {
    return words.some((_, i) => mainItem(meaningOf(i, i + 1) ?? OTHER)) ? OTHER : undefined;
  }
  for (let end = words.length; end > 0; end--) {
    for (let start = 0; start < end; start++) {
      const meaning = meaningOf(start, end);
      const isOnlyVariant = start > 0 && start + 1 === end && VARIANT.test(words[start]!) &&
        mainItem(meaningOf(start - 1, start) ?? OTHER);
      if (!meaning || isOnlyVariant || meaning.role === "part") continue;
      if (meaning.role !== "item") return meaning;
      return naming([...meaning.items].map(([key, strength]) => [key, Math.min(strength, Strength.Likely)]));
    }
    if (!VARIANT.test(words[end - 1]!)) return undefined;
  }
}

/** The name that a group and a name under it make together: 科目名 over 英文, 開講 over 曜日, 担当教員 over 所属. */
function joinNames(group: string, leaf: string, lexicon: Lexicon): string {
  if (!group || !leaf || group === leaf) return leaf || group;
  const [upper, lower] = [lexicon.read(group).meaning, lexicon.read(leaf).meaning];
  const both = `${group}（${leaf}）`;
  if (lower.role === "other" || mainItem(lower) && mainItem(lower) !== mainItem(upper)) return leaf;
  if (lower.role === "item" && !mainItem(upper)) return lexicon.read(group + leaf).isListed ? group + leaf : leaf;
  return both;
}

export interface Header {
  /** None, one or two. */
  rows: readonly Row[];
  merges: readonly Merge[];
  width: number;
}

/** The columns of a header, each with the item that its name alone suggests. */
export function nameColumns({ rows, merges, width }: Header, lexicon: Lexicon): Column[] {
  const [leaves = [], groups = []] = rows.map((row) => spreadNames(row, merges, width)).reverse();
  // Saved as CSV, a merged cell leaves its other columns empty.
  for (let index = 1; index < groups.length && !merges.length; index++) {
    const continues = leaves[index] && leaves[index - 1] && !mainItem(lexicon.read(leaves[index]!).meaning);
    if (!groups[index] && continues) groups[index] = groups[index - 1]!;
  }
  const oneLine = (name = "") => name.replace(/(?<=[^ -~])\s*\n\s*(?=[^ -~])/g, "").replace(/\s+/g, " ").slice(0, 200);
  return Array.from({ length: width }, (_, index) => {
    const [group, leaf] = [oneLine(groups[index]), oneLine(leaves[index])];
    const name = joinNames(group, leaf, lexicon);
    const label = /[\p{L}\p{N}]/u.test(name) ? name : `column ${columnLetters(index)}`;
    const own = lexicon.read(label);
    const meaning = !name && rows.length ? OTHER : own.isListed ? undefined : byWords(label, lexicon);
    const wording = meaning ? { ...own, meaning } : own;
    return { index, label, group, leaf, wording, item: mainItem(wording.meaning), isSettled: !!meaning };
  });
}
