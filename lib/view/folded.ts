import { printedWidth } from "../table/printed_table.ts";
import { type Html, markup } from "./markup.ts";

/** In half-width characters: text wider than `inFull` is folded to its `opening`. */
const WIDTH = { inFull: 80, opening: 32 } as const;
const MOST_CHARACTERS = 3000;

const cut = (text: string, length: number) =>
  text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;

/** Text as it is if it is short, or else its opening words, which unfold on a click. */
export function folded(text: string): Html {
  const shown = cut(text, MOST_CHARACTERS);
  const width = printedWidth(shown);
  if (width <= WIDTH.inFull && !shown.includes("\n")) return markup`${shown}`;
  const lines = markup`<div class="lines">${shown}</div>`;
  if (width <= WIDTH.opening) return lines;
  const start = shown.slice(0, WIDTH.opening);
  const opening = cut(shown, Math.round(WIDTH.opening * start.length / printedWidth(start))).replace(/\s+/g, " ");
  return markup`<details><summary><span class="opening">${opening}</span></summary>${lines}</details>`;
}
