/** The distance wanted between the ticks of an x axis, in a figure of this width. A grid mark needs the same. */
export function tickSpacingFor(width: number): number {
  return Math.max(42, width / 9);
}
