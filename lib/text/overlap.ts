import { tally } from "../base/mod.ts";
import { fold } from "./fold.ts";

/** Only the letters and digits of a text, folded. */
export function lettersOf(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]+/gu, "");
}

/** Dice overlap of the character pairs of two texts, punctuation aside: 1 for the same text, 0 for nothing shared. */
export function overlap(first: string, second: string): number {
  const [a, b] = [lettersOf(first), lettersOf(second)];
  if (a === b) return 1;
  const pairs = new Map<number, number>();
  const pairAt = (text: string, i: number) => text.charCodeAt(i - 1) << 14 ^ text.charCodeAt(i);
  for (let i = 1; i < a.length; i++) tally(pairs, pairAt(a, i));
  let shared = 0;
  for (let i = 1; i < b.length; i++) {
    if (!pairs.get(pairAt(b, i))) continue;
    tally(pairs, pairAt(b, i), -1);
    shared++;
  }
  return 2 * shared / Math.max(1, a.length + b.length - 2);
}
