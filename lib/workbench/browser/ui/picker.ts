import { announce } from "./feedback.ts";
import { onKeys } from "./keys.ts";

/** Something that the user pointed at in a page. */
export interface Picked {
  element: HTMLElement;
  text: string;
  /** Only a part of the element's text was selected. */
  isPart: boolean;
  /** Shift was held, to add to the last pick. */
  adds: boolean;
  /** The text just before it, which tells it from the same text elsewhere. */
  before: string;
  /** The mark that was clicked, if any. */
  mark?: string;
}

export const MARK_KEYS = "data-shirabe-keys";
const CURSOR = "data-shirabe-cursor";
const BEFORE_LENGTH = 30;
const STYLE = `body{cursor:pointer}[${CURSOR}]{outline:2px dashed #2c4f9e!important;outline-offset:-1px}`;

/** The page's own element around a node. Marks are ours. */
function ownElementOf(node: Node): HTMLElement {
  const element = (node.nodeType === Node.ELEMENT_NODE ? node : node.parentNode) as HTMLElement;
  return element.hasAttribute(MARK_KEYS) ? element.parentElement! : element;
}

/** The elements that hold text of their own, in reading order. */
function stopsOf(page: Document): HTMLElement[] {
  const walker = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT);
  const stops = new Set<HTMLElement>();
  while (walker.nextNode()) if (walker.currentNode.textContent?.trim()) stops.add(ownElementOf(walker.currentNode));
  return [...stops].filter((element) => element.checkVisibility());
}

/** Lets the user pick from an inert page, by mouse or by keyboard. The page runs nothing; these listeners are ours. */
export class Picker {
  #cursor: HTMLElement | undefined;
  #stops: HTMLElement[] | undefined;
  readonly #page: Document;
  readonly #onPick: (picked: Picked) => unknown;

  constructor(page: Document, onPick: (picked: Picked) => unknown) {
    this.#page = page;
    this.#onPick = onPick;
    page.head.append(Object.assign(page.createElement("style"), { textContent: STYLE }));
    page.addEventListener("mouseover", ({ target }) => this.#point(ownElementOf(target as Node)));
    page.documentElement.addEventListener("mouseleave", () => this.#point(undefined));
    // Shift would extend the selection instead.
    page.addEventListener("mousedown", (event) => void (event.shiftKey && event.preventDefault()));
    page.addEventListener("click", (event) => this.#click(event));
    page.addEventListener(
      "keydown",
      onKeys({
        ArrowDown: () => this.#step(1),
        ArrowUp: () => this.#step(-1),
        ArrowLeft: () => this.moveTo(this.#cursor?.parentElement ?? undefined),
        ArrowRight: () => this.#step(0),
        Enter: ({ shiftKey }) => this.#cursor && this.#pick(this.#cursor, { adds: shiftKey }),
      }),
    );
  }

  /** Puts the keyboard's cursor on an element, or with none where it is or on the first. */
  moveTo(target?: Element): void {
    const element = target ? ownElementOf(target) : this.#cursor ?? this.#allStops()[0];
    if (!element || !this.#isPickable(element)) return;
    this.#point(element);
    element.scrollIntoView({ block: "nearest" });
    announce(element.innerText.slice(0, 200));
  }

  #allStops(): HTMLElement[] {
    return this.#stops ??= stopsOf(this.#page);
  }

  /** The margin is not, unless that is where the page keeps its text. */
  #isPickable(element: HTMLElement): boolean {
    const { body } = this.#page;
    return element === body ? this.#allStops().includes(body) : body.contains(element) && !!element.textContent?.trim();
  }

  #point(element: HTMLElement | undefined): void {
    this.#cursor?.removeAttribute(CURSOR);
    this.#cursor = element && this.#isPickable(element) ? element : undefined;
    this.#cursor?.setAttribute(CURSOR, "");
  }

  #step(step: number): void {
    const stops = this.#allStops();
    const own = this.#cursor ? stops.indexOf(this.#cursor) : -1;
    const at = own < 0 ? stops.findIndex((stop) => this.#cursor?.contains(stop)) : own;
    this.moveTo(stops[at + step]);
  }

  #click({ target, shiftKey: adds }: MouseEvent): void {
    const selection = this.#page.getSelection()!;
    if (!adds && selection.toString().trim()) {
      const range = selection.getRangeAt(0);
      return this.#pick(ownElementOf(range.commonAncestorContainer), { adds, range, text: selection.toString() });
    }
    const mark = (target as Element).getAttribute(MARK_KEYS)?.split(" ")[0];
    const element = ownElementOf(target as Node);
    if (this.#isPickable(element)) this.#pick(element, { adds, mark });
  }

  #pick(element: HTMLElement, picked: { adds: boolean; range?: Range; text?: string; mark?: string }): void {
    const { adds, range, text = element.innerText, mark } = picked;
    const preceding = this.#page.createRange();
    preceding.setStart(this.#page.body, 0);
    preceding.setEnd(range?.startContainer ?? element, range?.startOffset ?? 0);
    const before = preceding.toString().replace(/\s+/g, "").slice(-BEFORE_LENGTH);
    this.#onPick({ element, text: text.trim(), isPart: !!range, adds, before, mark });
  }
}
