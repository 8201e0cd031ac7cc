import { ShirabeError } from "../base/mod.ts";
import type { FigureOptions, Length } from "./figure.ts";

/** The size of a figure on paper. */
export interface PrintSize {
  /** Millimetres in one of the figure's units. */
  unit: number;
  /** In units. */
  width: number;
  height?: number;
  dpi: number;
}

export const MILLIMETRES_IN: Readonly<Record<string, number>> = {
  mm: 1,
  cm: 10,
  in: 25.4,
  pt: 25.4 / 72,
  px: 25.4 / 96,
};

const RANGES = {
  width: [20, 1200, " mm"],
  height: [10, 1200, " mm"],
  fontSize: [3, 72, " pt"],
  dpi: [30, 2400, ""],
} as const;

function checked(name: keyof typeof RANGES, value: number, given: unknown = value): number {
  const [least, most, unit] = RANGES[name];
  if (value >= least && value <= most) return value;
  throw new ShirabeError(`Cannot use the ${name} "${given}": give one from ${least} to ${most}${unit}`);
}

function millimetres(name: "width" | "height", length: Length): number {
  const [, number, unit = "mm"] = String(length).normalize("NFKC").toLowerCase().trim()
    .match(/^([\d.]+) *(mm|cm|in|pt|px)?$/) ?? [];
  if (!number) {
    throw new ShirabeError(`Cannot use the ${name} "${length}": give one such as "84mm", "3.3in" or "240pt"`);
  }
  return checked(name, Number(number) * MILLIMETRES_IN[unit]!, length);
}

/** Checks the options that set a figure's size. A unit is a tenth of the type size. */
export function printSize({ width = "170mm", height, fontSize = 8, dpi = 600 }: FigureOptions): PrintSize {
  const unit = checked("fontSize", Number(String(fontSize).replace(/pt$/, "")), fontSize) * MILLIMETRES_IN.pt! / 10;
  return {
    unit,
    width: millimetres("width", width) / unit,
    height: height === undefined ? undefined : millimetres("height", height) / unit,
    dpi: checked("dpi", Number(dpi), dpi),
  };
}
