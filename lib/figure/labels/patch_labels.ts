import { DARK, lightnessOf } from "../colour/lightness.ts";
import type { Painter } from "../colour/painter.ts";
import { around, centreOf, heightOf, widthOf } from "../scene/box.ts";
import { BoxIndex } from "../scene/box_index.ts";
import type { PlotScene } from "../scene/scene.ts";
import { boxOf, SMALLEST_SIZE, type Text } from "../scene/text.ts";

/** Left free inside a bar or a cell, on both sides together. */
const PADDING = 2;
const HATCHING_HALO = 3;

/**
 * Text on a bar or a cell turns white where that is dark. The values in cells, and marks of the class `inside`, shrink
 * to fit and are left out where they cannot.
 */
export function fitPatchLabels(texts: readonly Text[], patches: PlotScene["patches"], painter: Painter): Text[] {
  const index = new BoxIndex(patches);
  const labels = texts.map((text) => {
    const box = boxOf(text);
    const patch = text.point ? undefined : index.find(around(centreOf(box), 0.001));
    const isConfined = text.kind === "inside" || patch?.role === "cell";
    const { x } = centreOf(box);
    const room = patch ? 2 * Math.min(x - patch.left, patch.right - x) - PADDING : 0;
    const scale = patch ? Math.min(room / widthOf(box), heightOf(patch) / heightOf(box)) : 0;
    return { text, patch, isCell: patch?.role === "cell", largest: isConfined ? text.size * scale : Infinity };
  });
  // Cells share one size, and have values in all or none, since an empty cell would read as no data.
  const cellSize = labels.reduce((least, { isCell, largest }) => isCell ? Math.min(least, largest) : least, Infinity);
  return labels.flatMap(({ text, patch, isCell, largest }) => {
    const size = Math.min(text.size, isCell ? cellSize : largest);
    if (size < text.size && (size < SMALLEST_SIZE || !isCell)) return [];
    if (!patch || text.fill || text.halo) return { ...text, size };
    const { ground, pattern } = painter.groundOf(patch.fill);
    const isDark = 1 - patch.opacity * (1 - lightnessOf(ground)) < DARK;
    return {
      ...text,
      size,
      fill: isDark ? "#fff" : undefined,
      halo: pattern && { colour: ground, width: HATCHING_HALO },
    };
  });
}
