import type { Names } from "../base/mod.ts";
import type { ItemKey, Items } from "./course.ts";

/** The shape of a value, from which files and schemas are made. */
export interface ValueType {
  readonly of: "text" | "integer" | "number" | "boolean" | Readonly<Record<string, ValueType>>;
  /** The only values allowed. */
  readonly among?: readonly string[];
  readonly list?: boolean;
  /** For a field of an object: it is always present. */
  readonly required?: boolean;
}

/** Everything that is particular to one item of the record. */
export interface Item<Key extends string = string> {
  readonly key: Key;
  readonly names: Names;
  /**
   * The survey's three kinds: `closed` has few possible values, `name` is short but open, `long` is prose. A `derived`
   * item is worked out from the others.
   */
  readonly kind: "closed" | "name" | "long" | "derived";
  readonly type: ValueType;
  /** Headings that mean this item, separated by commas or line breaks. They combine: see `lexicon.ts`. */
  readonly headings?: string;
  /** Headings that may mean this item, if the value agrees. */
  readonly weakHeadings?: string;
  /** Matches an unlisted heading (folded, without spaces) that probably means this item. */
  readonly hint?: RegExp;
  /** Reads text that is known to be this item. It may give other items too, as a title gives its English one. */
  read?(text: string, heading: string): Items | undefined;
  /** Text that `find` could succeed on always matches this, which is far quicker to test. */
  readonly clue?: RegExp;
  /** Finds the item in text that may be anything, so it needs a unit or a keyword. */
  find?(text: string): Items | undefined;
  /** Combines the values of two headings. Without it, the better-supported one stands. */
  merge?(better: Items, other: Items): Items;
  /** Works the value out from the rest of the record, when the page does not state it. */
  derive?(course: Items): Key extends ItemKey ? Items[Key] : unknown;
}

export const TEXT: ValueType = { of: "text" };
export const TEXT_LIST: ValueType = { of: "text", list: true };
