import type * as Plot from "@observablehq/plot";
import { domainOf, isOrdinal, type Plotted } from "../scene/run_plot.ts";
import { categoryColours } from "./palette.ts";

type ColourOptions = Plot.PlotOptions["color"];

/** A dot or a line from the first part of a ramp would not show on white. */
const PALEST_INK = 0.3;

/**
 * The options of a colour scale, given what Plot made of the chart's own: safe colours where it chose none. In
 * greyscale a ramp runs from light to dark whatever it was, since both ends of a rainbow print alike.
 */
export function colourScale(own: ColourOptions, plotted: Plotted, greyscale: boolean): ColourOptions {
  const scale = plotted.scale("color");
  if (!scale || scale.type === "identity") return own;
  const isChosen = Boolean(own?.scheme ?? own?.range ?? own?.interpolate);
  if (isOrdinal(scale)) {
    if (isChosen) return own;
    return own?.type === "ordinal"
      ? { ...own, scheme: "blues" }
      : { ...own, range: categoryColours(domainOf(scale).length) };
  }
  const range = plotted.patches.length || scale.type === "threshold" ? undefined : [PALEST_INK, 1];
  if (greyscale) return { ...own, scheme: "greys", range, interpolate: undefined };
  if (isChosen) return own;
  return scale.type?.startsWith("diverging") ? { ...own, scheme: "burd" } : { ...own, scheme: "blues", range };
}
