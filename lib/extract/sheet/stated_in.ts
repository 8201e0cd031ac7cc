import { isProse } from "../pairing/token.ts";
import { mainItem } from "../headings/meaning.ts";
import { knownHeading } from "./header.ts";
import type { Field, Readers } from "./list.ts";

/** What a title, a section's name or a sheet's name may say of every course under it. */
const SHARED_ITEMS = ["institution", "department", "academicYear", "term", "grades", "requirement"];
const LONGEST_TITLE = 120;
/** A remark or a date of issue is not about the courses. */
const ASIDE = /^[※*＊注(（]|現在|更新|作成|出力|発行|入学/;

function factsIn(text: string, { reader }: Readers): [item: string, text: string][] {
  const facts = reader.factsIn(text);
  return SHARED_ITEMS.flatMap((item): [string, string][] => {
    const value = facts.get(item)?.[item as "department"];
    return value === undefined ? [] : [[item, reader.item(item)!.kind === "name" ? value : text]];
  });
}

/**
 * The items that some cells outside the list state: `2026年度 工学部 開講科目一覧`, or `年度` beside `2026`. Only the
 * institution, department and year are taken from a text that also speaks of something else.
 */
export function statedIn(cells: readonly Omit<Field, "item">[], readers: Readers): Field[] {
  return cells.flatMap((cell, index) => {
    if (
      cell.text.length > LONGEST_TITLE || isProse(cell.text) || knownHeading(cell.text, readers.lexicon)?.isDistinctive
    ) return [];
    const [, ownLabel, ownText = cell.text] = cell.text.match(/^([^:：\d]{1,12})[:：]\s*(.+)$/) ?? [];
    const label = ownLabel ?? cells[index - 1]?.text ?? "";
    const heading = knownHeading(label, readers.lexicon);
    const item = heading && mainItem(heading.meaning);
    if (item && SHARED_ITEMS.includes(item)) {
      const isReadable = !/^(?:全て|すべて|全|指定なし|all)/i.test(ownText) &&
        readers.reader.item(item)!.read!(ownText, label);
      return isReadable ? [{ ...cell, label, text: ownText, item }] : [];
    }
    if (heading?.isDistinctive) return [];
    const parts = cell.text.split(/(?=[(（※])/).filter((part, i) => !ASIDE.test(i ? part.replace(/^[(（]/, "") : part));
    return factsIn(parts.join(""), readers).map(([item, text]) => ({ ...cell, text, item }));
  });
}

/** What a sheet's name says. There a bare `2026` or `R8` is the year. */
export function statedByName(name: string, place: string, readers: Readers): Field[] {
  const text = /^(?:20\d\d|(?:[RH]|令和|平成)\d\d?)年?$/i.test(name.normalize("NFKC"))
    ? `${name.replace(/年$/, "")}年度`
    : name;
  return statedIn([{ label: "sheet name", text, place }], readers);
}
