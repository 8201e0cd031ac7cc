import type { Box, Page } from "../../page/mod.ts";
import { lettersOf } from "../../text/mod.ts";

/** Markup was redone if more than this share of the text on both pages stands in other tags. */
const RESTYLED = 0.5;
const FEWEST_SHARED = 4;

function markupOf(box: Box | undefined): string {
  return box ? `${box.parent?.tag} ${box.tag} ${box.look}` : "";
}

/** The letters of two files, if the second is the first in other markup. */
export function redesignOf(files: readonly (readonly Page[])[]): [string, string] | undefined {
  const [before, after] = files.map((pages) => pages.flatMap(({ blocks }) => blocks));
  const earlier = new Map(before!.map(({ text, box }) => [text, box]));
  const shared = after!.filter(({ text }) => earlier.has(text));
  const restyled = shared.filter(({ text, box }) => markupOf(box) !== markupOf(earlier.get(text)));
  if (shared.length >= FEWEST_SHARED && restyled.length <= RESTYLED * shared.length) return undefined;
  const [a, b] = [before!, after!].map((blocks) => lettersOf(blocks.map(({ text }) => text).join("\n")));
  return [a!, b!];
}
