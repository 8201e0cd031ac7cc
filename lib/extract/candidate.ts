import type { Block } from "../page/mod.ts";
import type { Wording } from "./headings/lexicon.ts";
import type { Token } from "./pairing/token.ts";

/** A piece of a page that may be the value of an item. */
export interface Candidate {
  readonly text: string;
  readonly heading: Wording | undefined;
  /** Where its text starts. The document's own title has no block. */
  readonly block: Block | undefined;
  readonly tokens: readonly Token[];
  /**
   * `opening` is unheaded text above the first long item, where titles and lines of facts stand; `body` is anything
   * further down. `document` is the document's title, `shared` the opening of a page of several courses, `trail`
   * a breadcrumb trail, and `furniture` a menu or a footer.
   */
  readonly zone: "opening" | "body" | "document" | "shared" | "trail" | "furniture";
}
