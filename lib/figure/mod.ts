/**
 * Observable Plot to SVG, PDF and PNG, at an exact printed size.
 *
 * A chart is a function that returns `figure(({ Plot, say }) => plotOptions, { notes })`. Margins, tick labels, legends,
 * colours and greyscale are worked out for any Plot options; see {@link Chart} and {@link FigureContext}. Import Plot
 * as a type only, so that it loads on first use.
 *
 * @module
 */

export type * from "./context.ts";
export * from "./figure.ts";
export * from "./label.ts";
