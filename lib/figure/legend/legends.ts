import * as Plot from "@observablehq/plot";
import { LINE_MARKS } from "../colour/painter.ts";
import type { Chart } from "../context.ts";
import { paragraph } from "../layout/paragraph.ts";
import { domainOf, isOrdinal, type Plotted } from "../scene/run_plot.ts";
import { type Block, type Shape, stacked } from "../scene/scene.ts";
import { SMALL_SIZE } from "../scene/text.ts";
import { keyLegend, type Sample } from "./key_legend.ts";
import { rampLegend } from "./ramp_legend.ts";

/** More categories than this would make a legend larger than any chart. */
const MOST_KEYS = 60;

function formatOf({ tickFormat }: Plot.ScaleOptions = {}): (value: unknown, index: number) => string {
  if (typeof tickFormat === "function") return (value, index) => String(tickFormat(value, index));
  return (value) => {
    if (value instanceof Date) return Plot.formatIsoDate(value);
    return typeof value === "number" ? String(+value.toPrecision(6)) : String(value ?? "–");
  };
}

/** The kinds of mark that are painted in any of these colours. */
function sampleOf(shapes: readonly Shape[], colours: readonly unknown[]): Sample {
  const sample: Sample = {};
  function visit({ attributes, children }: Shape, outerMark: unknown): void {
    const mark = attributes["data-mark"] ?? outerMark;
    const [fills, strokes] = [colours.includes(attributes.fill), colours.includes(attributes.stroke)];
    if (mark === "dot" && (fills || strokes)) sample.dot ??= fills ? "fill" : "stroke";
    else if (LINE_MARKS.has(String(mark)) && strokes) sample.line = true;
    else if (fills && mark !== "area") sample.patch = true;
    for (const child of children) visit(child, mark);
  }
  for (const shape of shapes) visit(shape, undefined);
  return sample.patch || !(sample.dot || sample.line) ? { patch: true } : sample;
}

const sameDomain = (a: Plot.Scale | undefined, b: Plot.Scale | undefined) =>
  isOrdinal(a) && isOrdinal(b) &&
  domainOf(a).map(String).sort().join("\n") === domainOf(b).map(String).sort().join("\n");

function colourLegend(chart: Chart, plotted: Plotted, width: number): Block {
  const [scale, symbols] = [plotted.scale("color")!, plotted.scale("symbol")];
  const [domain, format] = [domainOf(scale), formatOf(chart.color)];
  if (scale.type === "threshold") {
    const limits = domain.map(format);
    const keys = Array.from(scale.range ?? [], (colour, i) => ({
      colour,
      name: !i ? `< ${limits[0]}` : i < limits.length ? `${limits[i - 1]}–${limits[i]}` : `≥ ${limits[i - 1]}`,
    }));
    return keyLegend(keys, { sample: { patch: true }, width });
  }
  if (!isOrdinal(scale)) return rampLegend(scale, { options: chart.color ?? {}, width });
  const keys = domain.map((value, i) => ({
    name: format(value, i),
    colour: scale.apply(value),
    symbol: sameDomain(scale, symbols) ? symbols!.apply(value) : undefined,
  }));
  return keyLegend(keys, { sample: sampleOf(plotted.shapes, keys.map(({ colour }) => colour)), width });
}

function symbolLegend(chart: Chart, plotted: Plotted, width: number): Block {
  const [scale, format] = [plotted.scale("symbol")!, formatOf(chart.symbol)];
  const keys = domainOf(scale).map((value, i) => ({
    name: format(value, i),
    colour: "#000",
    symbol: scale.apply(value),
  }));
  return keyLegend(keys, { sample: { dot: "stroke" }, width });
}

function sizeLegend(chart: Chart, plotted: Plotted, width: number): Block {
  const [scale, format] = [plotted.scale("r")!, formatOf(chart.r)];
  const largest = Number(domainOf(scale).at(-1));
  const values = new Set([0.1, 0.4, 1].map((share) => +(share * largest).toPrecision(1)));
  const keys = [...values].map((value, i) => ({ name: format(value, i), colour: "#555", radius: scale.apply(value) }));
  return keyLegend(keys, { sample: { dot: "stroke" }, width });
}

const LEGENDS = { color: colourLegend, symbol: symbolLegend, r: sizeLegend } as const;

/** Colours and symbols get a legend unless it is turned off, or an axis or another legend already names them. */
function isWanted(name: keyof typeof LEGENDS, chart: Chart, plotted: Plotted): boolean {
  const scale = plotted.scale(name);
  const count = domainOf(scale).filter((value) => !Number.isNaN(value) && value !== undefined).length;
  if (!count || count > MOST_KEYS) return false;
  const isMerged = sameDomain(plotted.scale("color"), plotted.scale("symbol"));
  if (isMerged && name === "symbol") return false;
  const asked = chart[name]?.legend ?? (isMerged && name === "color" ? chart.symbol?.legend : undefined) ??
    chart.legend;
  if (asked !== undefined || name === "r") return Boolean(asked);
  return !(["x", "y", "fx", "fy"] as const).some((axis) =>
    chart[axis]?.axis !== null && sameDomain(scale, plotted.scale(axis))
  );
}

/** The legends of a chart, each under its scale's label. */
export function legendsOf(chart: Chart, plotted: Plotted, width: number): Block[] {
  return (["color", "symbol", "r"] as const).filter((name) => isWanted(name, chart, plotted)).map((name) => {
    const title = paragraph(chart[name]?.label, { width, size: SMALL_SIZE, anchor: "middle" });
    return stacked([...title, LEGENDS[name](chart, plotted, width)], 3);
  });
}
