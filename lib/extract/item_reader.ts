import { memoize } from "../base/mod.ts";
import { isPlaceholder, type Item, ITEMS, type Items, longItem } from "../course/mod.ts";
import type { Candidate } from "./candidate.ts";
import { titlePartOf } from "./methods/title_wording.ts";

/** Short values repeat across a site's pages, so each is read once. */
const REMEMBERED_LENGTH = 120;
const LONGEST_SHORT_VALUE = 4000;
const PART_SEPARATOR = /\s*[・/／]\s*/;

/** Reads candidates into the values of the built-in items and of the user's own. */
export class ItemReader {
  readonly items: readonly Item[];
  readonly #byKey: Map<string, Item>;

  constructor(ownItems: Record<string, readonly string[]> = {}) {
    const own = Object.entries(ownItems).map(([key, headings]) =>
      longItem({ key, names: { ja: headings[0] ?? key, en: key } })
    );
    this.items = [...ITEMS, ...own];
    this.#byKey = new Map(this.items.map((item) => [item.key, item]));
  }

  item(key: string): Item | undefined {
    return this.#byKey.get(key);
  }

  isLong(key: string): boolean {
    return this.#byKey.get(key)?.kind === "long";
  }

  /** The items that have a unit or a keyword in this text. */
  readonly factsIn: (text: string) => ReadonlyMap<string, Items> = memoize((text) =>
    new Map(this.items.flatMap(({ key, find }) => {
      const found = find?.(text);
      return found ? [[key, found]] : [];
    }))
  );

  /** What a candidate says if it is this item. Nothing if it cannot be read as one. */
  read(candidate: Candidate, key: string): Items | undefined {
    const { text, heading } = candidate;
    const item = this.#byKey.get(key);
    if (!item?.read || isPlaceholder(text)) return undefined;
    if (item.kind === "long") return item.read(text, "");
    if (text.length > LONGEST_SHORT_VALUE) return undefined;
    const named = heading?.meaning.items.has(key) ? heading : undefined;
    const request = `${key}\n${named?.meaning.items.size ?? 0}\n${named?.label ?? ""}\n${text}`;
    return text.length <= REMEMBERED_LENGTH ? this.#readRemembered(request) : this.#readShort(request);
  }

  readonly #readRemembered = memoize((request) => this.#readShort(request));

  #readShort(request: string): Items | undefined {
    const [key, named, label] = request.split("\n", 3) as [string, string, string];
    const text = request.slice(key.length + named.length + label.length + 3);
    const item = this.#byKey.get(key)!;
    if (named === "0" && key === "title") return item.read!(titlePartOf(text) ?? "", "");
    // With no heading, a bare value is read as it stands, but a line of facts must give the item's unit.
    if (named === "0") {
      return item.find?.(text) ?? (item.kind === "closed" && text.length > 8 ? undefined : item.read!(text, ""));
    }
    const labels = label.split(PART_SEPARATOR);
    const parts = text.split(PART_SEPARATOR);
    // 学年・単位 over 2・4: each part of the value answers its part of the heading.
    if (
      named !== "1" && labels.length > 1 && labels.length === parts.length && key !== "slots" &&
      (item.kind === "closed" || parts.every((part) => part.length < 12))
    ) {
      const words = (item.headings ?? "").split(/[,\s]+/);
      const own = labels.findIndex((part) => words.includes(part.replace(/\s/g, "")));
      const reading = own < 0 ? undefined : item.read!(parts[own]!, labels[own]!);
      if (reading) return reading;
    }
    return item.read!(text, label);
  }
}
