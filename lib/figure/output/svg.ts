import { escapeXml } from "../../text/mod.ts";
import type { Drawing } from "../compose.ts";
import { linesOf, type Text } from "../scene/text.ts";
import { EM, FONT_FAMILY, glyphRun } from "../type/font.ts";
import { shapesXml, xml } from "./xml.ts";

/**
 * How text is written. `outlines` look the same everywhere, and carry invisible text for searching and selecting.
 * `halos` is only what lies under the text, for a format that sets the text itself.
 */
export type Lettering = "outlines" | "editable" | "halos";

/** The typeface has no italic, so it is slanted by this many degrees. */
export const SLANT = 11;

const placeOf = ({ x, y, rotate }: Text) => `translate(${x},${y})${rotate ? ` rotate(${rotate})` : ""}`;

/** The outlines of a label. Each glyph is defined once, in `glyphs`, and used by its id. */
function outlinesOf(label: Text, glyphs: Map<string, string>): string {
  return linesOf(label).map(({ line, x, y }) => {
    const run = glyphRun(line, label.bold);
    let advance = 0;
    const uses = run.glyphs.map((glyph, i) => {
      const { xAdvance, xOffset, yOffset } = run.positions[i]!;
      const id = `${label.bold ? "b" : "g"}${glyph.id}`;
      if (!glyphs.has(id)) glyphs.set(id, glyph.path.toSVG());
      const at = { x: (advance += xAdvance) - xAdvance + xOffset, y: yOffset || undefined };
      return glyphs.get(id) && xml("use", { "xlink:href": `#${id}`, ...at });
    });
    const scale = label.size / EM;
    const transform = `translate(${x},${y}) scale(${scale},${-scale})${label.italic ? ` skewX(${SLANT})` : ""}`;
    return xml("g", { transform }, uses.join(""));
  }).join("");
}

function plainText(label: Text, isVisible: boolean): string {
  return linesOf(label).filter(({ line }) => line).map(({ line, x, y, width }) =>
    xml("text", {
      x,
      y,
      "font-size": label.size,
      "font-weight": label.bold ? "bold" : undefined,
      "font-style": label.italic ? "italic" : undefined,
      ...!isVisible && { "fill-opacity": 0, textLength: width, lengthAdjust: "spacingAndGlyphs" },
    }, escapeXml(line))
  ).join("");
}

function letter(texts: readonly Text[], lettering: Lettering): string {
  const glyphs = new Map<string, string>();
  const halos = texts.filter(({ halo }) => halo).map((label) => {
    const stroke = { stroke: label.halo!.colour, "stroke-width": Math.round(label.halo!.width * EM / label.size) };
    return xml(
      "g",
      { transform: placeOf(label), fill: "none", "stroke-linejoin": "round", ...stroke },
      outlinesOf(label, glyphs),
    );
  });
  const labels = lettering === "halos" ? [] : texts.map((label) => {
    const content = lettering === "editable"
      ? plainText(label, true)
      : outlinesOf(label, glyphs) + plainText(label, false);
    const opacity = label.opacity < 1 ? label.opacity : undefined;
    return xml("g", { transform: placeOf(label), fill: label.fill, "fill-opacity": opacity }, content);
  });
  const definitions = [...glyphs].map(([id, d]) => d && xml("path", { id, d })).join("");
  return [xml("defs", {}, definitions), ...halos, ...labels].join("\n");
}

/** A standalone SVG document, with its size in millimetres. */
export function toSvg(drawing: Drawing, lettering: Lettering = drawing.editableText ? "editable" : "outlines"): string {
  const { width, height, unit, lang, description } = drawing;
  const content = [
    description && xml("title", {}, escapeXml(description)),
    xml("rect", { width, height, fill: "#fff" }),
    shapesXml(drawing.shapes),
    letter(drawing.texts, lettering),
  ];
  return xml("svg", {
    xmlns: "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    width: `${+(width * unit).toFixed(3)}mm`,
    height: `${+(height * unit).toFixed(3)}mm`,
    viewBox: `0 0 ${+width.toFixed(4)} ${+height.toFixed(4)}`,
    "xml:lang": lang,
    role: "img",
    "font-family": `'${FONT_FAMILY}', 'Noto Sans CJK JP', sans-serif`,
    "stroke-width": 0.75,
  }, `\n${content.filter(Boolean).join("\n")}\n`) + "\n";
}
