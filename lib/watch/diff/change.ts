export const CHANGE_KINDS = ["text", "link", "image", "structure", "move"] as const;
export type ChangeKind = typeof CHANGE_KINDS[number];

/** One change on a page. Without `before` it is an addition, and without `after` a removal. */
export interface Change {
  kind: ChangeKind;
  /** Words for `text` and `move`, an address for `link` and `image`, and tags for `structure`. */
  before?: string;
  after?: string;
  /** The text of the line that it is on. */
  context?: string;
  /** An XPath into the new page, or into the old one for what stood only there. */
  at: string;
}

/** How much changed: the characters deleted and inserted, and 1 for each change that is not of text. */
export function amountOf(changes: readonly Change[]): number {
  const sizeOf = ({ kind, before = "", after = "" }: Change) =>
    kind === "text" ? (before + after).replace(/\s/g, "").length : 1;
  return changes.reduce((sum, change) => sum + sizeOf(change), 0);
}
