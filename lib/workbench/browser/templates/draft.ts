import type { Template } from "../../../template/mod.ts";
import type { Input } from "../call.ts";

/** A template being edited. The browser keeps it, so that closing the tab or changing language loses nothing. */
export interface Draft {
  template: Template;
  /** The name of its file. */
  file: string;
  /** It has been saved under that name, so saving may replace the file. */
  ownsFile: boolean;
  isChanged: boolean;
  /** For each statement, the values that were clicked, from which its XPath is learned. */
  picks: [string, Input<"bind">["picks"]][];
}

const KEY = "draft";
const VERSION = 1;

export function keptDraft(): Draft | undefined {
  const { version, draft } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
  return version === VERSION ? draft : undefined;
}

export function keepDraft(draft: Draft | undefined): void {
  localStorage.setItem(KEY, JSON.stringify({ version: VERSION, draft }));
}
