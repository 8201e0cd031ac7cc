import * as Plot from "@observablehq/plot";
import { Painter } from "../colour/painter.ts";
import { fitPlot } from "../layout/fit_plot.ts";
import { domainOf } from "../scene/run_plot.ts";
import { type Block, moved } from "../scene/scene.ts";

const RAMP = { width: 180, height: 23, strips: 64 } as const;

/** A legend of a continuous colour scale, centred in a width. It is a small chart of strips, so it needs no canvas. */
export function rampLegend(
  scale: Plot.Scale,
  { options, width }: { options: Plot.ScaleOptions; width: number },
): Block {
  const values = domainOf(scale).map(Number);
  const { exponent, base, constant } = scale;
  const type = scale.type?.replace(/^diverging-?/, "") as Plot.ScaleType || "linear";
  const position = { type, exponent, base, constant, domain: [Math.min(...values), Math.max(...values)] };
  const valueAt = Plot.scale({ x: { ...position, range: [0, RAMP.strips] } }).invert!;
  // Each strip runs on under the next ones, so that no viewer shows seams between them.
  const strips = Plot.rect(Array.from({ length: RAMP.strips }, (_, i) => i), {
    x1: (i: number) => valueAt(i),
    x2: (i: number) => valueAt(Math.min(RAMP.strips, i + 3)),
    fill: { value: (i: number) => scale.apply(valueAt(i + 0.5)), scale: null },
  });
  const own = Math.min(width, RAMP.width);
  const ramp = fitPlot({
    x: { ...position, ticks: options.ticks, tickFormat: options.tickFormat, tickSpacing: 36, label: null },
    margin: 12,
    marks: [strips, Plot.frame({ strokeWidth: 0.4 })],
  }, { width: own, height: RAMP.height, painter: new Painter([], { greyscale: false }) });
  return { ...moved(ramp, (width - own) / 2, 0), height: ramp.height };
}
