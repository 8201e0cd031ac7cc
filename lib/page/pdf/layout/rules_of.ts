import { type Shape, WHITE } from "../ink/ink.ts";
import { centreOf, encloses, heightOf, middleOf, type Rect, runsOf, widthOf } from "../rect.ts";

/** A level or upright line: where it lies, and from where to where it runs. */
export interface Rule {
  at: number;
  from: number;
  to: number;
}

export interface Rules {
  level: Rule[];
  upright: Rule[];
}

/** In points. */
const THICKEST_RULE = 3.2;
const WIDEST_DASH_GAP = 3.2;
const SHORTEST_RULE = 5;
const SAME_PLACE = 0.4;

/** Joins the dashes and pieces that lie along one line. */
export function joinRules(pieces: readonly Rule[], { offset = SAME_PLACE, gap = WIDEST_DASH_GAP } = {}): Rule[] {
  const lines = runsOf(pieces.toSorted((a, b) => a.at - b.at), (_, next, [first]) => next.at - first!.at <= offset);
  return lines.flatMap((line) => {
    const joined: Rule[] = [];
    for (const piece of line.sort((a, b) => a.from - b.from)) {
      const last = joined.at(-1);
      if (last && piece.from <= last.to + gap) last.to = Math.max(last.to, piece.to);
      else joined.push({ ...piece });
    }
    return joined;
  });
}

const isLongEnough = (rule: Rule) => rule.to - rule.from >= SHORTEST_RULE;

/** The lines that are drawn on a page, as strokes, thin rectangles or rows of dots. */
export function drawnRules(shapes: readonly Shape[], shades: readonly Shape[]): Rules {
  const level: Rule[] = [];
  const upright: Rule[] = [];
  for (const shape of shapes) {
    const [isFlat, isNarrow] = [heightOf(shape) <= THICKEST_RULE, widthOf(shape) <= THICKEST_RULE];
    if (!isFlat && !isNarrow || shape.colour === WHITE && groundOf(shape, shades) === WHITE) continue;
    if (isFlat) level.push({ at: middleOf(shape), from: shape.left, to: shape.right });
    if (isNarrow) upright.push({ at: centreOf(shape), from: shape.top, to: shape.bottom });
  }
  return { level: joinRules(level).filter(isLongEnough), upright: joinRules(upright).filter(isLongEnough) };
}

/** The colour of the last shade that was painted under all of a rectangle. */
export function groundOf(rect: Rect, shades: readonly Shape[]): string {
  return shades.findLast((shade) => encloses(shade, rect, SAME_PLACE))?.colour ?? WHITE;
}

/** The shaded areas that show against what lies under them. */
export function shadesOf(shapes: readonly Shape[], most: number): Shape[] {
  const shades: Shape[] = [];
  for (const shape of shapes) {
    const isArea = shape.kind === "rectangle" && Math.min(widthOf(shape), heightOf(shape)) > THICKEST_RULE;
    if (isArea && groundOf(shape, shades) !== shape.colour) shades.push(shape);
    if (shades.length > most) return [];
  }
  return shades;
}

/** Whether a point lies in another area of a shade's colour. Word shades one cell as several strips. */
function isShadedAlike(shade: Shape, [x, y]: readonly [number, number], shades: readonly Shape[]): boolean {
  return shades.some((other) =>
    other.colour === shade.colour && other !== shade && x >= other.left && x <= other.right && y >= other.top &&
    y <= other.bottom
  );
}

/** The edges of shaded areas, which part cells as lines do. */
export function edgesOf(shades: readonly Shape[]): Rules {
  const edges: Rules = { level: [], upright: [] };
  for (const shade of shades) {
    const { left, top, right, bottom } = shade;
    for (const [at, beyond] of [[top, top - SAME_PLACE], [bottom, bottom + SAME_PLACE]] as const) {
      if (!isShadedAlike(shade, [centreOf(shade), beyond], shades)) edges.level.push({ at, from: left, to: right });
    }
    for (const [at, beyond] of [[left, left - SAME_PLACE], [right, right + SAME_PLACE]] as const) {
      if (!isShadedAlike(shade, [beyond, middleOf(shade)], shades)) edges.upright.push({ at, from: top, to: bottom });
    }
  }
  return edges;
}
