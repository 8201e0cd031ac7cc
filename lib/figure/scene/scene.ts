import type { Box } from "./box.ts";
import type { Text } from "./text.ts";

/** An SVG element other than text. */
export interface Shape {
  tag: string;
  attributes: Record<string, string | number>;
  children: Shape[];
}

/** Part of a figure. Text is kept apart from the shapes and painted over them, so that it can be measured and moved. */
export interface Scene {
  shapes: Shape[];
  texts: Text[];
}

/** A scene that starts at the top and is this high. */
export interface Block extends Scene {
  height: number;
}

/** What Plot drew, with the places of the marks that labels must respect. */
export interface PlotScene extends Scene {
  dots: Box[];
  /** Bars and cells. */
  patches: (Box & { fill: string; opacity: number; role: string })[];
}

export function shape(tag: string, attributes: Shape["attributes"], children: Shape[] = []): Shape {
  return { tag, attributes, children };
}

export function moved({ shapes, texts }: Scene, x: number, y: number): Scene {
  return {
    shapes: shapes.length ? [shape("g", { transform: `translate(${x},${y})` }, shapes)] : [],
    texts: texts.map((text) => ({ ...text, x: text.x + x, y: text.y + y })),
  };
}

/** Blocks one under another. */
export function stacked(blocks: readonly Block[], gap: number): Block {
  let height = -gap;
  const placed = blocks.map((block) => moved(block, 0, (height += gap + block.height) - block.height));
  return {
    shapes: placed.flatMap(({ shapes }) => shapes),
    texts: placed.flatMap(({ texts }) => texts),
    height: Math.max(0, height),
  };
}
