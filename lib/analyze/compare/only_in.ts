import { spellingKey } from "../../text/words/mod.ts";
import { sum } from "../statistics/mod.ts";
import { examplesOf, type GroupTerms, withoutParts } from "./group_terms.ts";

/** A term that one curriculum mentions and another does not. */
export interface OnlyInTerm {
  group: string;
  /** The group that lacks it; absent for all the others. */
  notIn?: string;
  term: string;
  courses: number;
  /** In how many courses the other would have it at the same rate. Under 3, its absence may well be chance. */
  expected: number;
  examples: string[];
}

/** One course's passing mention says little of a curriculum. */
const FEWEST_COURSES = 2;

const vocabularies = new WeakMap<GroupTerms, string>();

function vocabularyOf(group: GroupTerms, terms: readonly string[]): string {
  if (!vocabularies.has(group)) {
    vocabularies.set(group, Array.from(group.coursesWith.keys(), (column) => spellingKey(terms[column]!)).join("\n"));
  }
  return vocabularies.get(group)!;
}

/** The terms in most of a group's courses that none of the others has, even as part of a longer term. */
export function onlyIn(
  group: GroupTerms,
  others: readonly GroupTerms[],
  { terms, top }: { terms: readonly string[]; top: number },
): OnlyInTerm[] {
  const rate = sum(others.map(({ size }) => size)) / group.size;
  const isInside = (term: string) =>
    // Latin letters are found by chance inside other words, and whole words were counted already.
    !/^[ -~]+$/.test(term) && others.some((other) => vocabularyOf(other, terms).includes(spellingKey(term)));
  const absent = [...group.coursesWith]
    .filter(([column, own]) => own.length >= FEWEST_COURSES && !others.some((other) => other.coursesWith.has(column)))
    .sort((a, b) => b[1].length - a[1].length || a[0] - b[0]).values()
    .filter(([column]) => !isInside(terms[column]!))
    .map(([column, own]) => ({
      group: group.name,
      ...others.length === 1 && { notIn: others[0]!.name },
      term: terms[column]!,
      courses: own.length,
      expected: own.length * rate,
      examples: examplesOf(own),
    }));
  return withoutParts(absent, top);
}
