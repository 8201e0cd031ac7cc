import * as Plot from "@observablehq/plot";
import { memoize } from "../../base/mod.ts";

const linear = (value: number) => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
const encoded = (light: number) => light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055;

/** Red, green, blue and perhaps alpha. Interpolating from a colour to itself makes Plot parse any CSS notation. */
export const channelsOf: (colour: string) => number[] = memoize((colour) => {
  const scale = Plot.scale({ color: { type: "linear", domain: [0, 1], range: [colour, colour], interpolate: "rgb" } });
  return String(scale.apply(0)).match(/[\d.]+/g)?.map(Number) ?? [];
});

/** The grey that is as bright as a colour, from 0 for black to 1 for white. */
export function lightnessOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((value) => linear(value / 255));
  return encoded(0.2126 * red + 0.7152 * green + 0.0722 * blue);
}

/** Under this lightness, white text reads better than black. */
export const DARK = 0.52;

/** A colour as a printer without colour shows it. */
export function greyOf(paint: string): string {
  if (/^(?:none|transparent|url\()/.test(paint)) return paint;
  const level = Math.round(255 * lightnessOf(paint));
  const alpha = channelsOf(paint)[3];
  return alpha === undefined ? `rgb(${level},${level},${level})` : `rgba(${level},${level},${level},${alpha})`;
}
