import type * as Plot from "@observablehq/plot";
import type { FigureContext } from "../context.ts";
import type { ValueOptions } from "./chart_data.ts";

type Options = Pick<ValueOptions<never>, "format" | "valueLabel">;

function fixed(value: number, digits: number): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay: "negative" } as const;
  return value.toLocaleString("en", options).replace("-", "−");
}

/** Writes the values of a chart with one number of decimal places: as few as tell them apart. */
export function valueFormat(values: readonly number[], { format }: Options): (value: number) => string {
  if (typeof format === "function") return (value) => Number.isNaN(value) ? "–" : format(value);
  const [factor, unit] = format === "percent" ? [100, "%"] : [1, ""];
  const known = values.filter(Number.isFinite).map((value) => Math.abs(value * factor));
  const largest = known.reduce((most, value) => Math.max(most, value), 0);
  const needed = Math.min(8, Math.max(0, (largest < 1 || unit ? 1 : 2) - Math.floor(Math.log10(largest || 1))));
  let digits = 0;
  while (digits < needed && known.some((value) => Math.abs(+value.toFixed(digits) - value) > 1e-9)) digits++;
  const least = 10 ** -digits;
  return (value) => {
    if (Number.isNaN(value)) return "–";
    // Rounding to zero would say that there is none.
    return (value > 0 && value * factor < least / 2 ? `<${fixed(least, digits)}` : fixed(value * factor, digits)) +
      unit;
  };
}

/** The scale options of an axis or a legend of values. */
export function valueScale({ format, valueLabel }: Options, { say }: FigureContext): Plot.ScaleOptions {
  const tickFormat = format === "percent"
    ? (share: number) => `${+(100 * share).toPrecision(12)}%`.replace("-", "−")
    : format;
  return { label: valueLabel ? say(valueLabel) : null, tickFormat };
}
