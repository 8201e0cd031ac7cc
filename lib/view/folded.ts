import { type Html, markup } from "./markup.ts";

/** In characters: text longer than `inFull` is folded to its `opening`, and none is shown past `most`. */
const LENGTH = { inFull: 80, opening: 36, most: 3000 } as const;

function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** Text as it is if it is short, or else its opening words, which unfold on a click. */
export function folded(text: string): Html {
  if (text.length <= LENGTH.inFull && !text.includes("\n")) return markup`${text}`;
  const lines = markup`<div class="lines">${shortened(text, LENGTH.most)}</div>`;
  if (text.length <= LENGTH.opening) return lines;
  const opening = shortened(text, LENGTH.opening).replace(/\s+/g, " ");
  return markup`<details><summary><span class="opening">${opening}</span></summary>${lines}</details>`;
}
