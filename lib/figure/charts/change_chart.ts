import { categoryColours } from "../colour/palette.ts";
import { type Figure, figure, type FigureOptions } from "../figure.ts";
import type { Label } from "../label.ts";
import { valueScale } from "./value_format.ts";

/** A share at two times. */
export interface ShareChange {
  name: Label;
  before: number;
  after: number;
}

/** A row for each name, with a line from its earlier share (an open dot) to its later one (a filled dot). */
export function changeChart(
  rows: readonly ShareChange[],
  { valueLabel, ...options }: FigureOptions & { valueLabel: Label },
): Figure {
  const [falling, , , rising] = categoryColours(4);
  return figure((context) => {
    const { Plot, say } = context;
    const data = rows.map((row) => ({
      ...row,
      name: say(row.name),
      colour: row.after > row.before ? rising : falling,
    }));
    return {
      x: {
        ...valueScale({ format: "percent", valueLabel }, context),
        zero: true,
        nice: true,
        tickSpacing: 60,
        inset: 4,
      },
      y: { type: "point", domain: data.map(({ name }) => name), label: null, tickSize: 0, padding: 0.7 },
      color: { type: "identity" },
      marks: [
        Plot.ruleY(data, { y: "name", stroke: "#eee" }),
        Plot.ruleY(data, { y: "name", x1: "before", x2: "after", stroke: "colour", strokeWidth: 1.4 }),
        Plot.dot(data, { y: "name", x: "before", r: 2.4, fill: "#fff", stroke: "#555", strokeWidth: 0.8 }),
        Plot.dot(data, { y: "name", x: "after", r: 2.8, fill: "colour" }),
        Plot.frame({ anchor: "bottom" }),
      ],
    };
  }, options);
}
