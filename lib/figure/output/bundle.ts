import { Buffer } from "node:buffer";
import type { Drawing } from "../compose.ts";
import { toSvg } from "./svg.ts";
import { xml } from "./xml.ts";

/** Ordinary text is 10 units high, so on a screen it comes out at 13 pixels. */
const PIXELS_PER_UNIT = 1.3;

/** A self-contained `img` element. */
export function toImage(drawing: Drawing): string {
  return xml("img", {
    class: "figure",
    style: "background-color:#fff;padding:8px",
    alt: drawing.description,
    width: Math.round(drawing.width * PIXELS_PER_UNIT),
    src: `data:image/svg+xml;base64,${Buffer.from(toSvg(drawing, "outlines")).toString("base64")}`,
  });
}

/** What a notebook shows. Jupyter hides SVG output in a notebook that is not yet trusted, but shows an image in HTML. */
export function toBundle(drawing: Drawing): Record<string, string> {
  return { "text/html": toImage(drawing), "text/plain": `[Figure] ${drawing.description}`.trim() };
}
