import { h } from "./dom.ts";

import { MARK_KEYS, type Picked, Picker } from "./picker.ts";

const ZOOM = { least: 0.65, most: 0.9 } as const;

/** Pages are made for a whole window. A wide one shrinks to fit the frame, as far as it stays readable. */
function fitWidth({ documentElement: { style }, scrollingElement }: Document): void {
  style.zoom = `${ZOOM.most}`;
  const { clientWidth = 1, scrollWidth = 1 } = scrollingElement ?? {};
  style.zoom = `${Math.max(ZOOM.least, ZOOM.most * clientWidth / scrollWidth || ZOOM.most)}`;
}

/** Shows someone else's page, which the server has made inert. */
export class PageFrame {
  readonly element: HTMLIFrameElement;
  #picker: Picker | undefined;
  #shown = "";
  #revealed: string | undefined;
  #emphasis: HTMLStyleElement | undefined;
  #loaded = () => {};
  readonly #onPick: ((picked: Picked) => unknown) | undefined;

  /** The frame shares our origin, so that we can measure the page and listen in it. It never allows scripts. */
  constructor(title: string, onPick?: (picked: Picked) => unknown) {
    this.#onPick = onPick;
    this.element = h("iframe", { className: "page", title, referrerPolicy: "no-referrer" });
    this.element.setAttribute("sandbox", "allow-same-origin");
  }

  /** Resolves once the page is there. `inPlace` keeps the scroll position, for the same page marked anew. */
  show(html: string, { inPlace = false } = {}): Promise<void> {
    if (html === this.#shown) return Promise.resolve();
    const { scrollX = 0, scrollY = 0 } = inPlace && this.element.contentWindow || {};
    const hadFocus = document.activeElement === this.element;
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#loaded();
    this.#loaded = resolve;
    this.#shown = html;
    this.element.onload = () => {
      this.#listen(this.element.contentDocument!).scrollTo(scrollX, scrollY);
      if (hadFocus) this.element.focus();
      resolve();
    };
    // A frame that is given a page while it is in the document adds a step to the browser's history.
    const [parent, next] = [this.element.parentNode, this.element.nextSibling];
    this.element.remove();
    this.element.srcdoc = html;
    parent?.insertBefore(this.element, next);
    return promise;
  }

  /** Outlines the marks with this key, and brings them into view. */
  reveal(key: string | undefined): void {
    this.#revealed = key?.replace(/\s/g, "_");
    if (!this.#emphasis) return;
    this.#emphasis.textContent = key ? `${this.#selector()}{box-shadow:0 0 0 2px #2c4f9e}` : "";
    const mark = this.#firstMark();
    const { top = 0, bottom = 0 } = mark?.getBoundingClientRect() ?? {};
    const isInView = top >= 0 && bottom <= this.element.clientHeight;
    mark?.scrollIntoView({ block: isInView ? "nearest" : "center", inline: "nearest" });
  }

  /** Hands the keyboard to the page, at the revealed mark. */
  focus(): void {
    this.element.focus();
    this.#picker?.moveTo(this.#firstMark());
  }

  #selector(): string {
    return `[${MARK_KEYS}~="${CSS.escape(this.#revealed ?? "")}"]`;
  }

  #firstMark(): Element | undefined {
    return this.element.contentDocument?.querySelector(this.#selector()) ?? undefined;
  }

  #listen(page: Document): Window {
    fitWidth(page);
    this.#picker = this.#onPick && new Picker(page, this.#onPick);
    this.#emphasis = page.head.appendChild(page.createElement("style"));
    // The view's own keys still work while the page has the keyboard.
    page.addEventListener("keydown", (event) => {
      if (!event.defaultPrevented) this.element.dispatchEvent(new KeyboardEvent("keydown", event));
    });
    return page.defaultView!;
  }
}
