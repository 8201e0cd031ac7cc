import { tally } from "../../base/mod.ts";
import { contains, type Page } from "../../page/mod.ts";
import { isTrusted } from "../headings/lexicon.ts";
import { isLongKey, mainItem } from "../headings/meaning.ts";
import { ABOUT_SOMETHING_ELSE, DATE_STAMP } from "../headings/vocabulary.ts";
import { isPartOf, type Section } from "./sections.ts";
import { Rank } from "./token.ts";

type Claimed = ReadonlySet<string | undefined>;

/** A section whose subsections are being judged. */
interface Parent {
  readonly section: Section;
  /** The item that it names, however weakly. */
  readonly item: string | undefined;
  /** Only its wording sets its heading off, so the page's structure says nothing about where its text ends. */
  readonly isUnstructured: boolean;
  /** How many sections beside it have each style. */
  readonly peers: ReadonlyMap<string, number>;
}

const itemOf = (section: Section) => mainItem(section.heading.wording.meaning);
const isBooks = (key: string | undefined) => key === "textbooks" || key === "references";
const isCell = ({ heading }: Section) => heading.rank === Rank.Cell || heading.rank === Rank.Band;
const opensTable = ({ heading: { own }, token }: Section) =>
  own?.cell?.table.start === token.at && !own.cell.table.cell;
const hasValue = (section: Section) => section.end > section.start + 1;

/** Whether a subsection stands inside a list or a table row of its parent's text. */
function isInList({ token }: Section, parent: Section): boolean {
  const { box } = token.block;
  const list = box.tag === "li" ? box.parent : box.cell?.box.index ? box.cell.table : undefined;
  return !!list && !contains(list, parent.token.block.box);
}

/** Whether a subsection is a cell of the table that comes straight after a plan's or a grading's heading. */
function isInOpeningTable({ heading }: Section, parent: Section): boolean {
  const table = heading.own?.cell?.table;
  return !!table && table.start === parent.token.at + parent.token.text.split("\n").length &&
    ["plan", "grading"].includes(itemOf(parent)!);
}

const isOnly = (child: Section, { children }: Section) =>
  children.every((other) => other === child || other.heading.wording.main !== child.heading.wording.main);

/** For each subsection, the item that it names, if nothing else on the page does and it is not one of a series. */
export function unclaimedItems({ children, heading }: Section, claimed: Claimed): (string | undefined)[] {
  const repeats = new Map<string, number>();
  for (const child of children) tally(repeats, child.heading.wording.main);
  return children.map((child) => {
    const key = itemOf(child);
    const { main } = child.heading.wording;
    return key && isTrusted(child.heading.wording) && !heading.wording.meaning.items.has(key) && !claimed.has(key) &&
        repeats.get(main)! <= 2
      ? key
      : undefined;
  });
}

/** Whether a subsection is an item of its own. `key` is the unclaimed item that it names. */
function isIndependent(
  child: Section,
  key: string | undefined,
  { section, item, isUnstructured, peers }: Parent,
): boolean {
  const { meaning } = section.heading.wording;
  const { rank, wording, isInline } = child.heading;
  const isPart = isPartOf(child.heading, meaning);
  const followsText = child.start > section.start + 1;
  const isOutside = (followsText || isUnstructured && !isPart) && child.token.at >= section.scope.held;
  if (DATE_STAMP.test(wording.main) && child === section.children.at(-1)) return true;
  // A short value ends where the next heading starts, unless that only labels it: 【常勤】青柳.
  if (item === "instructors" && isInline && wording.meaning.items.has(item)) return false;
  if (item && !isLongKey(item)) return followsText || !isInline || wording.meaning.role === "item";
  // 教科書・参考書 is split where each has a cell or a heading of its own.
  if (isBooks(item) && isBooks(itemOf(child)) && wording.isListed && !isInline && rank <= Rank.Styled) {
    if (section.children.some((other) => isBooks(itemOf(other)) && itemOf(other) !== item)) return true;
  }
  // 留意点・関連科目 over 【留意点】 and 【関連科目】.
  if (meaning.alsoNames.includes(item!) && meaning.items.size === 1) return wording.isDistinctive;
  // The reading list may go on in the table of the plan or the grading.
  if (isBooks(key) && followsText && child.heading.own?.cell?.column === 0 && !isBooks(item) && isCell(child)) {
    return true;
  }
  if (isInline ? isInList(child, section) : isInOpeningTable(child, section)) return false;
  // A later table, styled like the page's other items, is no part of the heading above the first.
  if (
    opensTable(child) && isOutside && wording.isDistinctive && peers.get(child.token.look)! >= 3 &&
    isOnly(child, section)
  ) return true;
  if (!key) {
    const isOther = wording.isDistinctive && wording.meaning.role === "other" && !isPart && isOutside;
    return isOther && item !== "notes" && (isUnstructured || isCell(child) && item !== "plan" && item !== "grading");
  }
  // Office hours have their own days and rooms, so an unrelated heading gives up only long items.
  if (!item) return isLongKey(key) && key !== "notes" && key !== "overview" && (isUnstructured || rank <= Rank.Marked);
  if (item === "notes") return isLongKey(key) || isCell(child);
  if (meaning.alsoNames.includes(key)) return rank <= Rank.Cell;
  if (isPart && (meaning.items.has("plan") || !isOutside)) return false;
  if (isUnstructured) return isOutside || !mainItem(meaning);
  return isOutside && isCell(child) || rank < Rank.Band && isLongKey(key);
}

/** Whether a heading stands straight above a table of different items, each in a row of its own. */
function opensItemTable({ heading, children, start }: Section): boolean {
  if (heading.own?.cell || children[0]!.start !== start + 1 || !children.every(isCell)) return false;
  const names = children.map((child) => child.heading.wording);
  const isPlanPart = (child: Section) => isPartOf(child.heading, heading.wording.meaning);
  return heading.wording.meaning.items.has("plan") && new Set(names.map(({ main }) => main)).size === names.length &&
    names.some(({ meaning }) => meaning.items.has("plan")) &&
    children.some((child) => itemOf(child) && itemOf(child) !== "plan" && isPlanPart(child) && hasValue(child));
}

/** The index of the first subsection that is an item of its own, or -1. Those after it are too. */
function firstIndependent(parent: Parent, { claimed, isAlone }: { claimed: Claimed; isAlone: boolean }): number {
  const { section, item } = parent;
  const { children, heading } = section;
  const { meaning, isListed } = heading.wording;
  const keys = unclaimedItems(section, claimed);
  if (
    ABOUT_SOMETHING_ELSE.test(heading.wording.main) && children.every((child) => child.heading.valueCount !== undefined)
  ) return -1;
  const distinct = new Set(keys.filter((key, i) => key && !isPartOf(children[i]!.heading, meaning)));
  const gathers = item !== "relatedCourses" && distinct.size >= (distinct.has("title") ? 2 : 3);
  // A cell that repeats its name as a subheading, beside others, only gathers them.
  const repeatsName = item !== "grading" &&
    (isCell(section) ? children.length > 1 : children[0]!.start === section.start + 1) &&
    children.some((child) => child.heading.rank < Rank.Band && itemOf(child) === item);
  // So does a cell over a table whose rows are headed in its own style, one of them for the same item.
  const nestsItsLike = isCell(section) && children[0]!.start === section.start + 1 &&
    children.every(({ token, heading }) =>
      token.look === section.token.look && heading.own?.parent?.children.length === 2
    ) &&
    children.some((child) => itemOf(child) === item && hasValue(child));
  const isTopHeading = isAlone && heading.rank < Rank.Band && (gathers || !isListed && children.some(itemOf));
  section.isBanner ||= isTopHeading || opensItemTable(section) || repeatsName || nestsItsLike ||
    distinct.has("title") && gathers ||
    meaning.role === "unknown" && distinct.size > 0 ||
    children[0]!.heading.wording.meaning.role === "group";
  // Under a heading that nothing is known about, a table's columns may repeat the names of the page's items.
  const isOnlyRepeats = meaning.role === "unknown" && !distinct.size &&
    children.every(({ heading }) => heading.valueCount !== undefined);
  if (section.isBanner) return isOnlyRepeats ? -1 : 0;
  let first = children.findIndex((child, i) =>
    gathers ? keys[i] || isCell(child) : isIndependent(child, keys[i], parent)
  );
  // An unlisted item in a table of its own, just before them, is one of them.
  while (first > 1 && opensTable(children[first - 1]!) && !children[first - 1]!.heading.wording.isListed) first--;
  return first;
}

/**
 * Flattens sections into the course's items. A subheading usually belongs to its parent's text (the columns of a plan),
 * but not where the parent only gathers items, or where nothing but a weaker style put it there.
 */
export function promote(sections: readonly Section[], page: Page, outer: Claimed = new Set()): Section[] {
  const peers = new Map<string, number>();
  const claimed = new Set(outer);
  for (const section of sections) {
    tally(peers, section.token.look);
    if (section.heading.wording.isListed && (hasValue(section) || section.heading.rank <= Rank.Cell)) {
      claimed.add(itemOf(section));
    }
  }
  return sections.flatMap((section) => {
    const { wording: { meaning, isListed }, rank } = section.heading;
    const isAlone = peers.get(section.token.look) === 1;
    // A course called 都市計画論 is no plan.
    section.isBanner = meaning.role === "group" ||
      rank === Rank.Band && meaning.role === "unknown" && isAlone ||
      rank < Rank.Band && (meaning.role === "unknown" || !isListed && isAlone && rank <= 2);
    if (!section.children.length) return [section];
    const isUnstructured = page.structure === "flat" || rank >= Rank.Marked || !isCell(section) && isAlone;
    const first = firstIndependent({ section, item: mainItem(meaning, 0), isUnstructured, peers }, {
      claimed,
      isAlone,
    });
    if (first < 0) return [section];
    const freed = section.children.splice(first);
    section.end = freed[0]!.start;
    const stillClaimed = hasValue(section) && !section.isBanner
      ? claimed
      : claimed.difference(new Set([itemOf(section)]));
    return [section, ...promote(freed, page, stillClaimed)];
  });
}
