import { type DomChild, type DomElement, type DomNode, type DomParent, isElement } from "../../page/dom/dom_node.ts";
import { ancestorsOf } from "../../page/dom/walk.ts";
import { element, type Slot } from "./tree_edits.ts";

/** The elements that can stand only in certain others. */
export const PARENTS: ReadonlyMap<string, string[]> = new Map(Object.entries({
  td: ["tr"],
  th: ["tr"],
  tr: ["tbody", "thead", "tfoot"],
  tbody: ["table"],
  thead: ["table"],
  tfoot: ["table"],
  caption: ["table"],
  li: ["ul", "ol"],
  dt: ["dl"],
  dd: ["dl"],
}));
/** Nothing but their own parts can stand in these. */
const STRICT = new Set(["table", "tbody", "thead", "tfoot", "tr", "html"]);

export const parentOf = ({ node }: Slot): DomElement => node.parentNode as DomElement;
const outwardsFrom = (node: DomChild): DomChild[] => [node, ...ancestorsOf(node).slice(0, -1)];

/** The places between two lines of the new page: out of the first, then into the second. */
export function slotsBetween(previous: DomChild | undefined, next: DomChild | undefined): Slot[] {
  const [out, into] = [previous ? outwardsFrom(previous) : [], next ? outwardsFrom(next) : []];
  while (out.length && out.at(-1) === into.at(-1)) out.pop(), into.pop();
  return [
    ...out.map((node): Slot => ({ node, side: "after" })),
    ...into.reverse().map((node): Slot => ({ node, side: "before" })),
  ];
}

export function fits(name: string, slot: Slot): boolean {
  const { localName } = parentOf(slot);
  return PARENTS.get(name)?.includes(localName) ?? !STRICT.has(localName);
}

const depthOf = (node: DomNode) => ancestorsOf(node).length;

/** A copy inside whatever it needs to stand in a slot, such as a table around a row. */
export function housed(copy: DomElement, slot: Slot): DomElement {
  return fits(copy.localName, slot) ? copy : housed(element(PARENTS.get(copy.localName)![0]!, [copy]), slot);
}

export const isCell = (node: DomNode | undefined): boolean => isElement(node) && /^t[dh]$/.test(node.localName);

export const cellsOf = (row: DomParent): DomChild[] => row.childNodes.filter(isCell);

/** Where an element stood: its old parent, and the old elements around the lines on either side of it. */
interface Origin {
  name: string;
  home: DomElement;
  sides: Record<Slot["side"], ReadonlySet<DomElement>>;
}

/** The first slot whose parent answers to an element's old one; failing that, one where it can stand at all. */
export function bestSlot(slots: readonly Slot[], { name, home, sides }: Origin): Slot {
  const isLikeHome = (slot: Slot) =>
    parentOf(slot).localName === home.localName && fits(name, slot) && sides[slot.side].has(home);
  return slots.find((slot) => isLikeHome(slot) && depthOf(parentOf(slot)) === depthOf(home)) ??
    slots.find(isLikeHome) ?? slots.find((slot) => fits(name, slot)) ?? slots.find((slot) => fits("table", slot))!;
}
