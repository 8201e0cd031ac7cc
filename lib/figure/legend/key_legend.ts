import * as Plot from "@observablehq/plot";
import { runPlot } from "../scene/run_plot.ts";
import { type Block, shape } from "../scene/scene.ts";
import { heightOfLines, printable, text } from "../scene/text.ts";
import { measure } from "../type/font.ts";
import { wrap } from "../type/wrap.ts";

/** One entry of a legend. */
export interface Key {
  name: string;
  colour: string;
  symbol?: Plot.SymbolType;
  radius?: number;
}

/** The marks that a key shows a sample of. */
export interface Sample {
  patch?: boolean;
  line?: boolean;
  dot?: "fill" | "stroke";
}

const SIZE = 9;
const SAMPLE_WIDTH = { patch: 12, line: 22, dot: 9 } as const;
const GAP = { afterSample: 3.5, column: 10, row: 2.5 } as const;
const DOT_RADIUS = 3;

/** Names in columns, read downwards, with the width of each column. */
function inColumns(names: readonly string[], count: number, room: number) {
  const wrapped = names.map((name) => wrap(name, room, { lines: 3, fontSize: SIZE }));
  const rows = Math.ceil(names.length / count);
  const columns = Array.from(
    { length: Math.ceil(names.length / rows) },
    (_, i) => wrapped.slice(i * rows, (i + 1) * rows).map(({ lines }) => lines),
  );
  return {
    columns,
    isWhole: wrapped.every(({ isWhole }) => isWhole),
    widths: columns.map((column) => measure(column.flat().join("\n"), SIZE)),
    lineCount: Math.max(...columns.map((column) => column.flat().length)),
  };
}

/** The arrangement with the fewest lines that fits. Names are wrapped only where that saves many. */
function arrange(names: readonly string[], width: number, sampleWidth: number) {
  const extra = sampleWidth + GAP.afterSample + GAP.column;
  const single = inColumns(names, 1, width - extra + GAP.column);
  const most = Math.min(names.length, Math.floor(width / extra));
  const options = Array.from({ length: Math.max(0, most - 1) }, (_, i) => i + 2).flatMap((count) => {
    const share = (width + GAP.column) / count - extra;
    const wrapped = share >= 8 * SIZE ? [inColumns(names, count, share)] : [];
    return [{ ...inColumns(names, count, Infinity), cost: 0 }, ...wrapped.map((option) => ({ ...option, cost: 2 }))];
  }).filter(({ widths, isWhole }) => isWhole && widths.reduce((sum, own) => sum + own + extra, -GAP.column) <= width);
  return options.reduce((a, b) => b.lineCount + b.cost < a.lineCount + a.cost ? b : a, { ...single, cost: 0 });
}

/** A legend of categories, centred in a width. */
export function keyLegend(keys: readonly Key[], { sample, width }: { sample: Sample; width: number }): Block {
  const diameter = 2 * Math.max(...keys.map(({ radius = 0 }) => radius));
  const sampleWidth = Math.max(diameter, SAMPLE_WIDTH[sample.line ? "line" : sample.patch ? "patch" : "dot"]);
  const { columns, widths } = arrange(keys.map(({ name }) => printable(name)), width - 4, sampleWidth);
  const steps = widths.map((own) => sampleWidth + GAP.afterSample + own + GAP.column);
  let left = (width - steps.reduce((sum, step) => sum + step, -GAP.column)) / 2;
  let height = 0;
  const firstLine = Math.max(diameter, heightOfLines(1, SIZE));
  const entries = columns.flatMap((column, i) => {
    let top = 0;
    const placed = column.map((lines) => {
      const entry = { lines, x: left, y: top + firstLine / 2 };
      top += firstLine + heightOfLines(lines.length, SIZE) - heightOfLines(1, SIZE) + GAP.row;
      return entry;
    });
    height = Math.max(height, top - GAP.row);
    left += steps[i]!;
    return placed;
  }).map((entry, i) => ({ radius: DOT_RADIUS, ...keys[i]!, ...entry, centre: entry.x + sampleWidth / 2 }));

  const samples = entries.flatMap(({ x, y, colour }) => [
    ...sample.patch
      ? [shape("rect", { "data-mark": "rect", x, y: y - 4.5, width: sampleWidth, height: 9, fill: colour })]
      : [],
    ...sample.line
      ? [shape("path", { "data-mark": "line", d: `M${x},${y}h${sampleWidth}`, stroke: colour, "stroke-width": 1.5 })]
      : [],
  ]);
  const identity = { type: "identity", axis: null } as const;
  const dots = entries.map((entry) =>
    sample.dot &&
      Plot.dot([entry], { x: "centre", y: "y", r: entry.radius, symbol: entry.symbol, [sample.dot]: entry.colour }) ||
    null
  );
  return {
    height,
    shapes: [...samples, ...sample.dot ? runPlot({ x: identity, y: identity, marks: dots }).shapes : []],
    texts: entries.map(({ lines, x, y }) =>
      text(lines, { x: x + sampleWidth + GAP.afterSample, y: y - heightOfLines(1, SIZE) / 2, size: SIZE })
    ),
  };
}
