import { turned } from "../rect.ts";
import type { Ink } from "./ink.ts";

/** Turns a page so that most of its writing runs rightwards. Vertical writing then reads like any other. */
export function turnUpright(ink: Ink): Ink {
  const counts = [0, 0, 0, 0];
  for (const { turn } of ink.glyphs) counts[turn]!++;
  const quarters = counts.indexOf(Math.max(...counts));
  if (!quarters) return ink;
  const bounds = turned(ink.bounds, quarters);
  // The corner goes back to the origin, so that pages can be compared.
  const turn = (rect: Ink["bounds"]) => {
    const { left, top, right, bottom } = turned(rect, quarters);
    return { left: left - bounds.left, top: top - bounds.top, right: right - bounds.left, bottom: bottom - bounds.top };
  };
  return {
    bounds: turn(ink.bounds),
    glyphs: ink.glyphs.map((glyph) => ({ ...glyph, ...turn(glyph), turn: (glyph.turn - quarters + 4) % 4 })),
    shapes: ink.shapes.map((shape) => ({ ...shape, ...turn(shape) })),
    links: ink.links.map(turn),
  };
}
