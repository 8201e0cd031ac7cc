import type * as Plot from "@observablehq/plot";
import type { Chart } from "../context.ts";
import { type Box, heightOf, widthOf } from "../scene/box.ts";
import { domainOf, isOrdinal, type Plotted } from "../scene/run_plot.ts";

/** For a chart with numbers on its y axis. */
const HEIGHT = { perWidth: 0.62, least: 130, most: 250, ofPanel: 70, ofStrip: 40 } as const;
/** From one row to the next: rows take more room when they are few. */
const ROW = { least: 14, most: 20, together: 120 } as const;

/** The length on paper of one unit of a scale. */
function unitLength(scale: Plot.Scale): number {
  const [from, to] = [domainOf(scale)[0], domainOf(scale).at(-1)];
  if (isOrdinal(scale)) return scale.step!;
  const span = scale.type === "log" ? Math.log10(Number(to) / Number(from)) : Number(to) - Number(from);
  return Math.abs((scale.apply(to) - scale.apply(from)) / span);
}

/** The height of the frame at which rows are at least `step` apart, or 0 if the chart has no rows. */
export function heightForRows(plotted: Plotted, frame: Box, step: number): number {
  const y = plotted.scale("y");
  return y?.step && isOrdinal(y) ? heightOf(frame) * step / y.step : 0;
}

/** The height of the frame that suits a chart, judged by how it came out in the given one. */
export function frameHeight(chart: Chart, plotted: Plotted, frame: Box): number {
  const [x, y] = [plotted.scale("x"), plotted.scale("y")];
  const panels = domainOf(plotted.scale("fy")).length || 1;
  if (chart.aspectRatio && x && y) {
    const insets = 2 * (chart.y?.inset ?? 0);
    const height = insets + (heightOf(frame) - insets) * unitLength(x) / unitLength(y) / Number(chart.aspectRatio);
    if (height > 0 && Number.isFinite(height)) return height;
  }
  if (isOrdinal(y)) {
    const step = Math.min(ROW.most, Math.max(ROW.least, ROW.together / domainOf(y).length / panels));
    return heightForRows(plotted, frame, step) || HEIGHT.ofStrip;
  }
  if (!y && !chart.projection) return HEIGHT.ofStrip * panels;
  const height = Math.min(HEIGHT.most, Math.max(HEIGHT.least, HEIGHT.perWidth * widthOf(frame)));
  return Math.max(height, HEIGHT.ofPanel * panels);
}
