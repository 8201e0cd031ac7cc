import { measure, TEXT_SIZE } from "../type/font.ts";
import { around, type Box, grown, type Point, union } from "./box.ts";

/** A label, at its anchor in the figure. */
export interface Text extends Point {
  lines: string[];
  size: number;
  anchor: "start" | "middle" | "end";
  align: "top" | "middle" | "bottom";
  /** Degrees clockwise about the anchor. */
  rotate: number;
  bold: boolean;
  italic: boolean;
  /** Unset, it is black, or white on a dark ground. */
  fill?: string;
  opacity: number;
  /** An outline that sets it off from what lies under it. */
  halo?: { colour: string; width: number };
  /** Plot's name for its mark, such as `x-axis tick label`. */
  role: string;
  /** The class of its mark. */
  kind?: string;
  /** How far its mark's `dx` and `dy` moved it from its data. */
  offset?: Point;
  /** For the label of a point: the point's radius, and the label's claim to a place. */
  point?: { radius: number; priority: number | undefined };
}

/** In ems: from one baseline to the next, and how far glyphs reach above and below theirs. */
export const LINE = { height: 1.12, ascent: 0.86, descent: 0.2 } as const;

/** Text for notes, legends of sizes and the labels of points. */
export const SMALL_SIZE = 9;
/** Text is never shrunk below this: 5.6 pt in a figure of 8 pt. */
export const SMALLEST_SIZE = 7;

export const WHITE_HALO = { colour: "#fff", width: 2.2 } as const;

/** Text that hangs from its top left corner, unless told otherwise. */
export function text(lines: string[], options: Partial<Text> = {}): Text {
  const style = { size: TEXT_SIZE, bold: false, italic: false, opacity: 1, role: "text" };
  return { lines, x: 0, y: 0, anchor: "start", align: "top", rotate: 0, ...style, ...options };
}

/** Text as the font can set it: accents composed, and control characters other than line breaks made spaces. */
export function printable(content: string): string {
  return content.normalize("NFC").toWellFormed().replace(/[^\P{Cc}\n]|[\ufffe\uffff]/gu, " ").trim();
}

export function heightOfLines(count: number, size: number = TEXT_SIZE): number {
  return size * ((count - 1) * LINE.height + LINE.ascent + LINE.descent);
}

const SHARE_BEFORE = { start: 0, top: 0, middle: 0.5, end: 1, bottom: 1 } as const;

/** Each line with its width and the start of its baseline, relative to the anchor and before rotation. */
export function linesOf({ lines, size, bold, anchor, align }: Text): (Point & { line: string; width: number })[] {
  const top = -SHARE_BEFORE[align] * heightOfLines(lines.length, size);
  return lines.map((line, i) => {
    const width = measure(line, size, bold);
    return { line, width, x: -SHARE_BEFORE[anchor] * width, y: top + size * (LINE.ascent + i * LINE.height) };
  });
}

/** The upright box around a label. */
export function boxOf(label: Text): Box {
  const [sin, cos] = [Math.sin(label.rotate * Math.PI / 180), Math.cos(label.rotate * Math.PI / 180)];
  const turned = (x: number, y: number) => around({ x: label.x + x * cos - y * sin, y: label.y + x * sin + y * cos });
  return linesOf(label).flatMap(({ x, y, width }) =>
    [y - LINE.ascent * label.size, y + LINE.descent * label.size]
      .flatMap((edge) => [turned(x, edge), turned(x + width, edge)])
  ).reduce(union);
}

/** A label's box less the sliver above and below that glyphs seldom reach, which labels may share without touching. */
export function inkOf(label: Text): Box {
  return grown(boxOf(label), 0, -0.3);
}
