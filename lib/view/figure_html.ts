import { Buffer } from "node:buffer";
import type { Language } from "../base/mod.ts";
import type { Figure } from "../figure/mod.ts";
import { type Html, markup } from "./markup.ts";

/** A figure as a self-contained image. */
export async function figureHtml(figure: Figure, lang?: Language): Promise<Html> {
  const svg = await figure.svg({ lang });
  return markup`<img class="figure" src="data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}">`;
}
