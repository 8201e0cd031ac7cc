import {
  createText,
  type DomChild,
  type DomElement,
  type DomNode,
  isElement,
  isText,
} from "../../page/dom/dom_node.ts";
import { ancestorsOf } from "../../page/dom/walk.ts";
import type { Step } from "./align_lines.ts";
import type { Line } from "./line.ts";
import { isBlock, isHidden } from "./read_lines.ts";
import { element, type Slot, type TreeEdits } from "./tree_edits.ts";

/** Wraps what was deleted. */
export type MarkDeleted = (children: DomChild[], moved?: boolean) => DomElement;

/** The elements that can stand only in certain others. */
const PARENTS = new Map(Object.entries({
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

const parentOf = ({ node }: Slot) => node.parentNode as DomElement;
const outwardsFrom = (node: DomChild): DomChild[] => [node, ...ancestorsOf(node).slice(0, -1)];

/** The places between two lines of the new page: out of the first, then into the second. */
function slotsBetween(previous: DomChild | undefined, next: DomChild | undefined): Slot[] {
  const [out, into] = [previous ? outwardsFrom(previous) : [], next ? outwardsFrom(next) : []];
  while (out.length && out.at(-1) === into.at(-1)) out.pop(), into.pop();
  return [
    ...out.map((node): Slot => ({ node, side: "after" })),
    ...into.reverse().map((node): Slot => ({ node, side: "before" })),
  ];
}

function fits(name: string, slot: Slot): boolean {
  const { localName } = parentOf(slot);
  return PARENTS.get(name)?.includes(localName) ?? !STRICT.has(localName);
}

/** Puts what stood only on the old page into the new: a row as a row, a cell as a cell, and always in its old order. */
export class DeletionPlacer {
  readonly #edits: TreeEdits;
  readonly #mark: MarkDeleted;
  /** Elements of the old page that hold something that stays. */
  readonly #kept = new Set<DomNode>();
  readonly #moved = new Set<DomNode>();
  readonly #placed = new Set<DomNode>();

  /** `regions` are the parts of the old page that were compared. */
  constructor(steps: readonly Step[], tools: { edits: TreeEdits; mark: MarkDeleted; regions: readonly DomElement[] }) {
    this.#edits = tools.edits;
    this.#mark = tools.mark;
    for (const region of tools.regions) this.#keep(region);
    for (const { before, after, twin } of steps) {
      if (after.length) { for (const { first } of before) this.#keep(first.parentNode); }
      else if (twin) { for (const { node } of before[0]!.pieces) this.#moved.add(node); }
    }
  }

  /** Places deleted lines between two steps that are on both pages. `last` is where they go if there is neither. */
  place(lines: readonly Line[], { previous, next, last }: { previous?: Step; next?: Step; last: DomChild }): void {
    let slots = slotsBetween(previous?.after.at(-1)?.last, next?.after[0]?.first ?? (previous ? undefined : last));
    const around = (step: Step | undefined, end: number) => new Set(step && ancestorsOf(step.before.at(end)!.first));
    const sides = { after: around(previous, -1), before: around(next, 0) };
    for (const line of lines) {
      const unit = ancestorsOf(line.first).filter((ancestor) => !this.#kept.has(ancestor))
        .findLast((ancestor) => isBlock(ancestor) || PARENTS.has(ancestor.localName));
      if (unit && this.#placed.size === this.#placed.add(unit).size) continue;
      const name = unit?.localName ?? "span";
      const home = (unit?.parentNode ?? line.block.element) as DomElement;
      const isLikeHome = (slot: Slot) => parentOf(slot).localName === home.localName && fits(name, slot);
      const preferences = [
        (slot: Slot) => isLikeHome(slot) && sides[slot.side].has(home) && depthOf(parentOf(slot)) === depthOf(home),
        (slot: Slot) => isLikeHome(slot) && sides[slot.side].has(home),
        (slot: Slot) => fits(name, slot),
      ];
      const slot = preferences.reduce((found, prefers) =>
        found ?? slots.find(prefers), undefined as Slot | undefined) ??
        slots.find((slot) => fits("table", slot))!;
      // Later lines must come after this one.
      slots = slots.slice(slots.indexOf(slot));
      if (unit) this.#edits.insert(slot, housed(this.#copy(unit), slot));
      else for (const node of this.#copyOfLine(line, slot)) this.#edits.insert(slot, node);
    }
  }

  #keep(node: DomNode | null): void {
    for (; node && !this.#kept.has(node); node = node.parentNode) this.#kept.add(node);
  }

  #copy(original: DomElement): DomElement {
    const children = original.childNodes.flatMap((child): DomChild[] => {
      if (isText(child)) {
        return [
          child.data.trim() ? this.#mark([createText(child.data)], this.#moved.has(child)) : createText(child.data),
        ];
      }
      if (!isElement(child) || isHidden(child)) return [];
      return [child.localName === "img" ? this.#mark([this.#copy(child)]) : this.#copy(child)];
    });
    const attributes = Object.fromEntries(original.attrs.map(({ name, value }) => [name, value]));
    return element(original.localName, children, attributes);
  }

  #copyOfLine({ text, pieces, attachments }: Line, { side }: Slot): DomChild[] {
    const images = attachments.filter(({ element }) => element.localName === "img").map(({ element }) =>
      this.#copy(element)
    );
    const deleted = this.#mark([createText(text), ...images], this.#moved.has(pieces[0]?.node!));
    return side === "after" ? [element("br", []), deleted] : [deleted, element("br", [])];
  }
}

const depthOf = (node: DomNode) => ancestorsOf(node).length;

/** A copy inside whatever it needs to stand in a slot, such as a table around a row. */
function housed(copy: DomElement, slot: Slot): DomElement {
  return fits(copy.localName, slot) ? copy : housed(element(PARENTS.get(copy.localName)![0]!, [copy]), slot);
}
