import { columnLetters, type Merge } from "../../page/mod.ts";
import type { Lexicon } from "../headings/lexicon.ts";
import { mainItem, OTHER } from "../headings/meaning.ts";
import { listedMeaning, spreadNames } from "./header.ts";
import { identifierMeaning } from "./identifier_meaning.ts";
import type { Column, Row } from "./list.ts";

/** The name that a group and a name under it make together: 科目名 over 英文, 開講 over 曜日, 担当教員 over 所属. */
function joinNames(group: string, leaf: string, lexicon: Lexicon): string {
  if (!group || !leaf || group === leaf) return leaf || group;
  const [upper, lower] = [listedMeaning(group, lexicon), listedMeaning(leaf, lexicon)];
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
    const continues = leaves[index] && leaves[index - 1] && !mainItem(listedMeaning(leaves[index]!, lexicon));
    if (!groups[index] && continues) groups[index] = groups[index - 1]!;
  }
  const oneLine = (name = "") => name.replace(/(?<=[^ -~])\s*\n\s*(?=[^ -~])/g, "").replace(/\s+/g, " ").slice(0, 200);
  return Array.from({ length: width }, (_, index) => {
    const [group, leaf] = [oneLine(groups[index]), oneLine(leaves[index])];
    const name = joinNames(group, leaf, lexicon);
    const label = /[\p{L}\p{N}]/u.test(name) ? name : `column ${columnLetters(index)}`;
    const own = lexicon.read(label);
    const meaning = !name && rows.length ? OTHER : own.isListed ? undefined : identifierMeaning(label, lexicon);
    const wording = meaning ? { ...own, meaning } : own;
    return { index, label, group, leaf, wording, item: mainItem(wording.meaning), isSettled: !!meaning };
  });
}
