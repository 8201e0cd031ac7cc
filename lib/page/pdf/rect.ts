/** An upright rectangle, in points. Down is positive. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const widthOf = (rect: Rect): number => rect.right - rect.left;
export const heightOf = (rect: Rect): number => rect.bottom - rect.top;
export const areaOf = (rect: Rect): number => widthOf(rect) * heightOf(rect);
export const centreOf = (rect: Rect): number => (rect.left + rect.right) / 2;
export const middleOf = (rect: Rect): number => (rect.top + rect.bottom) / 2;

/** How far two rectangles overlap from left to right; the gap between them if negative. */
export const overlapAcross = (a: Rect, b: Rect): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);
/** How far two rectangles overlap from top to bottom; the gap between them if negative. */
export const overlapDown = (a: Rect, b: Rect): number => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

/** Whether two rectangles share enough height to stand side by side, as tightly set lines do not. */
export function areLevel(a: Rect, b: Rect): boolean {
  return overlapDown(a, b) > Math.min(heightOf(a), heightOf(b)) / 3;
}

export function holdsCentre(outer: Rect, inner: Rect): boolean {
  const x = centreOf(inner);
  const y = middleOf(inner);
  return x >= outer.left && x < outer.right && y >= outer.top && y < outer.bottom;
}

export function encloses(outer: Rect, inner: Rect, slack = 0): boolean {
  return inner.left >= outer.left - slack && inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;
}

/** Grows `rect` to take in `other`. */
export function extend(rect: Rect, other: Rect): void {
  rect.left = Math.min(rect.left, other.left);
  rect.top = Math.min(rect.top, other.top);
  rect.right = Math.max(rect.right, other.right);
  rect.bottom = Math.max(rect.bottom, other.bottom);
}

export function boundsOf(rects: Iterable<Rect>): Rect {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const rect of rects) extend(bounds, rect);
  return bounds;
}

/** The part that two rectangles share. It has a negative width or height if there is none. */
export function intersection(a: Rect, b: Rect): Rect {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

/** A rectangle after the page is turned anticlockwise about the origin, by 0 to 3 quarters. */
export function turned(rect: Rect, quarters: number): Rect {
  if (!quarters) return rect;
  return turned({ left: rect.top, top: -rect.right, right: rect.bottom, bottom: -rect.left }, quarters - 1);
}

/** Splits a list into runs, ending one wherever `belongs` denies that an entry goes on with it. */
export function runsOf<T>(entries: Iterable<T>, belongs: (last: T, next: T, run: T[]) => boolean): T[][] {
  const runs: T[][] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    if (run && belongs(run.at(-1)!, entry, run)) run.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

/** Some rectangles and their bounds. */
export interface Group<T> extends Rect {
  members: T[];
}

function groupsOf<T extends Rect>(sorted: T[], belongs: (group: Rect, next: T) => boolean): Group<T>[] {
  const groups: Group<T>[] = [];
  for (const rect of sorted) {
    const group = groups.at(-1);
    if (group && belongs(group, rect)) {
      group.members.push(rect);
      extend(group, rect);
    } else groups.push({ left: rect.left, top: rect.top, right: rect.right, bottom: rect.bottom, members: [rect] });
  }
  return groups;
}

/** The groups, from the top down, between which a level line could be drawn. */
export function bandsOf<T extends Rect>(rects: readonly T[]): Group<T>[] {
  return groupsOf(rects.toSorted((a, b) => a.top - b.top), areLevel);
}

/** The groups, from the left, between which an upright line could be drawn. */
export function columnsOf<T extends Rect>(rects: readonly T[]): Group<T>[] {
  return groupsOf(rects.toSorted((a, b) => a.left - b.left), (group, next) => next.left < group.right - 0.5);
}
