import { type Item, TEXT } from "../item.ts";
import { isPlaceholder } from "../value_text.ts";

/** An item whose value is its text as written. */
export function longItem<Key extends string>(definition: Omit<Item<Key>, "kind" | "type">): Item<Key> {
  return {
    kind: "long",
    type: TEXT,
    read: (text) => isPlaceholder(text) ? undefined : { [definition.key]: text },
    ...definition,
  };
}
