import type { Chart } from "../context.ts";
import { type Datum, distinct } from "./chart_data.ts";

/** Between one category's last series and the next one's first. */
const GAP = 4;
const LEAST_ROW = 15;

/**
 * Rows of categories, each divided among the series. Plot's facets would do this too, but they cannot grow to hold a
 * wrapped label. Spread `chart` into the Plot options, and give each mark of a series the `dy` of its index.
 */
export function seriesRows<Entry extends Datum>(
  data: readonly Entry[],
  pitch: number,
): { chart: Chart; groups: { data: Entry[]; dy: number }[] } {
  const [categories, series] = [data.map(({ category }) => category), data.map(({ series }) => series)].map(distinct);
  const isGrouped = series!.length > 1;
  const chart: Chart = {
    y: { type: "point", domain: categories, label: null, tickSize: 0, tickPadding: 5, padding: 0.5 },
    color: { type: "categorical", domain: series, legend: isGrouped },
    rowHeight: Math.max(LEAST_ROW, series!.length * pitch + (isGrouped ? 2 : 1) * GAP),
  };
  const groups = series!.map((name, i) => ({
    data: data.filter((datum) => datum.series === name),
    dy: (i - (series!.length - 1) / 2) * pitch,
  }));
  return { chart, groups };
}
