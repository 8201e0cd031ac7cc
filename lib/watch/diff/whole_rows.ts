import { commonest, tally } from "../../base/mod.ts";
import type { Pair } from "./align.ts";
import type { Line, Row } from "./line.ts";

/** Of some pairs of lines, those that leave each row paired with one row at most: the one that it shares most with. */
export function inWholeRows(pairs: readonly Pair[], [before, after]: readonly (readonly Line[])[]): Pair[] {
  type Match = [Row, Row];
  const shared = new Map<Match, number>();
  let last: Match | undefined;
  const matches = pairs.map(([i, j]) => {
    const [a, b] = [before![i]!, after![j]!];
    if (!a.row || !b.row || a.block.tags !== b.block.tags) return undefined;
    if (last?.[0] !== a.row || last[1] !== b.row) last = [a.row, b.row];
    tally(shared, last, a.key === b.key ? 1 + a.key.length : 1);
    return last;
  });
  const partners = new Map<Row, Row>();
  for (const [[a, b]] of commonest(shared)) if (!partners.has(a) && !partners.has(b)) partners.set(a, b).set(b, a);
  return pairs.filter((_, i) => !matches[i] || partners.get(matches[i][0]) === matches[i][1]);
}
