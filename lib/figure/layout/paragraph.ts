import type { Block } from "../scene/scene.ts";
import { heightOfLines, printable, type Text, text } from "../scene/text.ts";
import { TEXT_SIZE } from "../type/font.ts";
import { wrap } from "../type/wrap.ts";
import { EDGE } from "./fit_plot.ts";

/** A title or a note, wrapped to the figure's width. Empty text gives no block. */
export function paragraph(content: unknown, { width, ...style }: Partial<Text> & { width: number }): Block[] {
  if (typeof content !== "string" || !content.trim()) return [];
  const { size = TEXT_SIZE, bold, anchor } = style;
  const { lines } = wrap(printable(content), width - 2 * EDGE, { fontSize: size, bold });
  const x = anchor === "middle" ? width / 2 : EDGE;
  return [{ shapes: [], texts: [text(lines, { ...style, x })], height: heightOfLines(lines.length, size) }];
}
