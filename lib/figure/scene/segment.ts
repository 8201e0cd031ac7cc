import { around, type Box, type Point, union } from "./box.ts";

export type Segment = readonly [Point, Point];

export const boxAround = ([from, to]: Segment): Box => union(around(from), around(to));

/** Which side of a segment's line a point is on, by its sign. */
const sideOf = ([from, to]: Segment, x: number, y: number) =>
  (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);

export function crosses(a: Segment, b: Segment): boolean {
  const splits = (line: Segment, [p, q]: Segment) => sideOf(line, p.x, p.y) * sideOf(line, q.x, q.y) < 0;
  return splits(a, b) && splits(b, a);
}

export function passesThrough(segment: Segment, { left, top, right, bottom }: Box): boolean {
  const [from, to] = segment;
  if (Math.max(from.x, to.x) <= left || Math.min(from.x, to.x) >= right) return false;
  if (Math.max(from.y, to.y) <= top || Math.min(from.y, to.y) >= bottom) return false;
  return sideOf(segment, left, top) * sideOf(segment, right, bottom) < 0 ||
    sideOf(segment, right, top) * sideOf(segment, left, bottom) < 0;
}
