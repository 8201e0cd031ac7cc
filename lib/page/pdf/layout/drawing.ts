import { type Ink, type Shape, WHITE } from "../ink/ink.ts";
import {
  areaOf,
  centreOf,
  heightOf,
  holdsCentre,
  middleOf,
  overlapAcross,
  overlapDown,
  type Rect,
  widthOf,
} from "../rect.ts";
import type { Span } from "./content.ts";
import { covers, type Grid, gridsOf, SNAP } from "./grids_of.ts";
import { underlinesText } from "./mark_ornaments.ts";
import { drawnRules, edgesOf, groundOf, type Rule, type Rules, shadesOf } from "./rules_of.ts";

/** A page with more shapes or shaded areas than these is an illustration, and is read without them. */
const MOST_SHAPES = 30_000;
const MOST_SHADES = 3000;
/** The size of an icon, a bar or a bullet, in points. */
const MARK = { least: 1.6, most: 40 } as const;
/** A shade that covers this share of the page is its paper. */
const PAPER = 0.7;

/** The small shapes that stand beside text: not under it, and not as a strip of a shaded cell. */
function marksAmong(shapes: readonly Shape[], spans: readonly Span[]): Shape[] {
  const areas = shapes.filter((shape) =>
    shape.kind !== "line" && Math.min(widthOf(shape), heightOf(shape)) > MARK.least
  )
    .slice(0, MOST_SHADES);
  const grounds = new Set(areas.filter((area) => spans.some((span) => holdsCentre(area, span))));
  const isStrip = (shape: Shape) =>
    shape.kind === "rectangle" &&
    grounds.values().some((ground) =>
      ground.colour === shape.colour && overlapAcross(ground, shape) > -0.5 && overlapDown(ground, shape) > -0.5
    );
  return areas.filter((shape) =>
    Math.max(widthOf(shape), heightOf(shape)) < MARK.most && !grounds.has(shape) && !isStrip(shape)
  );
}

/** What is drawn on a page besides its text, sorted by what it is for. */
export class Drawing {
  readonly grids: Grid[];
  readonly marks: Shape[];
  /** The level rules that belong to no grid. */
  readonly underlines: Rule[];
  readonly #shades: Shape[];
  readonly #paper: string;
  readonly #rules: Rules;

  constructor({ shapes: all, bounds }: Ink, spans: readonly Span[]) {
    const shapes = all.length > MOST_SHAPES ? [] : all;
    const isPaper = (shape: Shape) => areaOf(shape) > areaOf(bounds) * PAPER;
    this.marks = marksAmong(shapes, spans);
    this.#shades = shadesOf([...new Set(shapes).difference(new Set(this.marks))], MOST_SHADES);
    this.#paper = this.#shades.findLast(isPaper)?.colour ?? WHITE;
    this.#rules = drawnRules(shapes, this.#shades);
    const edges = edgesOf(this.#shades.filter((shade) => !isPaper(shade)));
    const level = [...this.#rules.level.filter((rule) => !underlinesText(rule, spans)), ...edges.level];
    this.grids = gridsOf({ level, upright: [...this.#rules.upright, ...edges.upright] }, heightOf(bounds));
    const cells = this.grids.flatMap((grid) => grid.cells);
    const isBorder = ({ at, from, to }: Rule) =>
      cells.some(({ left, right, bottom }) =>
        Math.abs(bottom - at) <= SNAP && left >= from - SNAP * 2 && right <= to + SNAP * 2
      );
    this.underlines = this.#rules.level.filter((rule) => !isBorder(rule));
  }

  /** The shade under the middle of a rectangle, or "" for the paper. */
  colourAt(rect: Rect): string {
    const [x, y] = [centreOf(rect), middleOf(rect)];
    const colour = groundOf({ left: x, top: y, right: x, bottom: y }, this.#shades);
    return colour === WHITE || colour === this.#paper ? "" : colour;
  }

  /** Whether a line is drawn across a rectangle at some height. The edge of a shade is not one. */
  hasLineAcross({ left, right }: Rect, height: number): boolean {
    return covers(this.#rules.level.filter(({ at }) => Math.abs(at - height) <= SNAP), left, right);
  }

  hasUprightIn({ left, top, right, bottom }: Rect): boolean {
    return this.#rules.upright.some(({ at, from, to }) =>
      at > left - SNAP && at < right + SNAP && from < bottom && to > top
    );
  }

  /** Whether a grid has both its sides drawn but not both its ends, as where a page break cut it. */
  isCut(grid: Rect): boolean {
    return [grid.left, grid.right].every((at) => this.hasUprightIn({ ...grid, left: at, right: at })) &&
      ![grid.top, grid.bottom].every((at) => this.hasLineAcross(grid, at));
  }
}
