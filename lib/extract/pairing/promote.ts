import { itemNamed } from "../../course/mod.ts";
import type { Page } from "../../page/mod.ts";
import { mainItem } from "../headings/meaning.ts";
import { isPartOf, type Section } from "./sections.ts";
import { Rank } from "./token.ts";

const itemOf = (section: Section) => mainItem(section.heading.wording.meaning);
const isBooks = (key: string | undefined) => key === "textbooks" || key === "references";
const isLong = (key: string | undefined) => key !== undefined && (itemNamed(key)?.kind ?? "long") === "long";
const isCell = (section: Section) => section.heading.rank === Rank.Cell || section.heading.rank === Rank.Band;

/** Whether a section only gathers others: a page's banner, 基本情報, or a heading that nothing is known about. */
export function isGroup({ heading, children }: Section): boolean {
  const { role } = heading.wording.meaning;
  return role === "group" || role === "unknown" && (heading.rank < Rank.Band || children.some(itemOf));
}

/** The index of the first subsection that is really an item of its own, or -1. Those after it are too. */
function firstIndependent(parent: Section, { peers, claimed, page }: Context): number {
  const { children, heading } = parent;
  const { meaning } = heading.wording;
  const own = mainItem(meaning, 0);
  const fresh = children.map((child) => {
    const key = itemOf(child);
    const isRepeated = children.filter((other) => other.heading.wording.main === child.heading.wording.main).length > 2;
    return key && !meaning.items.has(key) && !claimed.has(key) && !isRepeated && child.heading.wording.isListed
      ? key
      : undefined;
  });
  if (isGroup(parent)) return 0;
  const distinct = new Set(fresh.filter((key, i) => key && !isPartOf(children[i]!.heading, meaning)));
  const gathers = distinct.size >= 3 || distinct.has("title") && distinct.size >= 2 && own !== "relatedCourses";
  if (gathers && own !== "relatedCourses") return children.findIndex((child, i) => fresh[i] || isCell(child));
  if (own && !isLong(own)) return children.length ? 0 : -1;
  const isUnstructured = page.structure === "flat" || !isCell(parent) && (peers.get(parent.token.look) ?? 0) < 2;
  return children.findIndex((child, i) => {
    const key = fresh[i];
    const isPart = isPartOf(child.heading, meaning);
    const isOutside = child.token.at >= parent.scope.held && child.start > parent.start + 1;
    if (!key) {
      const isOther = child.heading.wording.isDistinctive && child.heading.wording.meaning.role === "other";
      return own !== "notes" && isOther && !isPart && isOutside &&
        (isUnstructured || isCell(child) && child.heading.rank <= Rank.Cell && own !== "plan" && own !== "grading");
    }
    // Office hours have their own days and rooms, so an unrelated heading gives up only long items.
    if (!own) {
      return isLong(key) && (isCell(child) || isUnstructured || child.heading.rank <= Rank.Marked) && key !== "notes" &&
        key !== "overview";
    }
    if (own === "notes") return isLong(key) || isCell(child);
    if (isBooks(own) && isBooks(key)) {
      return child.heading.rank <= Rank.Styled && !child.heading.isInline ||
        isUnstructured && !meaning.alsoNames.includes(key);
    }
    if (meaning.alsoNames.includes(key)) return isCell(child) || child.heading.rank < Rank.Band;
    if (isPart && (meaning.items.has("plan") || !isOutside)) return false;
    return isUnstructured && (isOutside || !mainItem(meaning)) || isOutside && isCell(child) ||
      child.heading.rank < Rank.Band && isLong(key);
  });
}

interface Context {
  readonly page: Page;
  /** How many top-level headings have each style. */
  readonly peers: ReadonlyMap<string, number>;
  /** Items that already have a heading of their own. */
  readonly claimed: ReadonlySet<string | undefined>;
}

/**
 * Flattens sections into the course's items. A subheading usually belongs to its parent's text (the columns of a plan),
 * but not where the parent only gathers items, or where nothing but a weaker style put it there.
 */
export function promote(
  sections: readonly Section[],
  page: Page,
  outer: ReadonlySet<string | undefined> = new Set(),
): Section[] {
  if (!sections.some((section) => section.children.length)) return sections as Section[];
  const peers = new Map<string, number>();
  for (const { token } of sections) peers.set(token.look, (peers.get(token.look) ?? 0) + 1);
  const hasValue = (section: Section) => section.end > section.start + 1;
  const claimed = new Set([
    ...outer,
    ...sections.filter((section) => hasValue(section) || section.heading.rank <= Rank.Cell).map(itemOf),
  ]);
  return sections.flatMap((section) => {
    const first = section.children.length ? firstIndependent(section, { peers, claimed, page }) : -1;
    if (first < 0) return [section];
    const freed = section.children.splice(first);
    section.end = freed[0]!.start;
    const isEmptied = !hasValue(section);
    const stillClaimed = isEmptied ? new Set([...claimed].filter((key) => key !== itemOf(section))) : claimed;
    return [section, ...promote(freed, page, stillClaimed)];
  });
}
