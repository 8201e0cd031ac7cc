import { boundsOf, type Rect, runsOf } from "../rect.ts";
import { joinRules, type Rule, type Rules } from "./rules_of.ts";

/** The areas that some connected rules mark out. Together they fill its rectangle. */
export interface Grid extends Rect {
  /** From the top, then from the left. */
  cells: Rect[];
}

/** Lines closer than this many points meet, or are the two halves of one double border. */
export const SNAP = 3.2;
/** A drawing with more crossings than this is a chart or a map. */
const MOST_CROSSINGS = 250_000;

const FULL_HEIGHT = 0.7;

const meet = (level: Rule, upright: Rule) =>
  upright.at >= level.from - SNAP && upright.at <= level.to + SNAP &&
  level.at >= upright.from - SNAP && level.at <= upright.to + SNAP;

/** The sets of rules that touch one another. */
function networksOf({ level, upright }: Rules): Rules[] {
  const networks: Rules[] = [];
  const [freeLevel, freeUpright] = [new Set(level), new Set(upright)];
  for (const first of freeUpright) {
    const network: Rules = { level: [], upright: [first] };
    freeUpright.delete(first);
    for (const down of network.upright) {
      for (const across of freeLevel) {
        if (!meet(across, down)) continue;
        freeLevel.delete(across);
        network.level.push(across);
        for (const next of freeUpright) if (meet(across, next) && freeUpright.delete(next)) network.upright.push(next);
      }
    }
    if (network.level.length) networks.push(network);
  }
  return networks;
}

/** The grid lines along one axis, with the rules that lie on each. The two ends are lines even where none is drawn. */
function linesOf(rules: readonly Rule[], start: number, end: number): { at: number; rules: Rule[] }[] {
  const ends = [start, end].map((at) => ({ at, from: 0, to: 0 }));
  const sorted = [...rules, ...ends].sort((a, b) => a.at - b.at);
  return runsOf(sorted, (last, next, [first]) => next.at - last.at <= SNAP && next.at - first!.at <= SNAP * 2).map((
    run,
  ) => ({
    at: (run[0]!.at + run.at(-1)!.at) / 2,
    rules: joinRules(run, { offset: Infinity }),
  }));
}

/** Whether rules run along most of a stretch. */
export function covers(rules: readonly Rule[], from: number, to: number): boolean {
  const covered = rules.reduce((sum, rule) => sum + Math.max(0, Math.min(to, rule.to) - Math.max(from, rule.from)), 0);
  return covered > (to - from) / 2;
}

function gridOf({ level, upright }: Rules): Grid {
  const bounds = boundsOf([
    ...level.map(({ at, from, to }) => ({ left: from, top: at, right: to, bottom: at })),
    ...upright.map(({ at, from, to }) => ({ left: at, top: from, right: at, bottom: to })),
  ]);
  const across = linesOf(level, bounds.top, bounds.bottom);
  const down = linesOf(upright, bounds.left, bounds.right);
  const cells: Rect[] = [];
  let above = new Map<number, Rect>();
  for (const [row, { at: top, rules }] of across.slice(0, -1).entries()) {
    const bottom = across[row + 1]!.at;
    const walls = down.filter((line, i) => i === 0 || i === down.length - 1 || covers(line.rules, top, bottom));
    const current = new Map<number, Rect>();
    for (const [column, { at: left }] of walls.slice(0, -1).entries()) {
      const right = walls[column + 1]!.at;
      let cell = above.get(left);
      if (cell?.right === right && !covers(rules, left, right)) cell.bottom = bottom;
      else cells.push(cell = { left, top, right, bottom });
      current.set(left, cell);
    }
    above = current;
  }
  // A heading on a tab leaves an unbordered corner beside it, which is no cell.
  const [tab, corner] = cells;
  const hasTab = tab && corner && corner.right === down.at(-1)!.at && corner.bottom === tab.bottom &&
    cells.length > 2 &&
    covers(across[0]!.rules, tab.left, tab.right) && !covers(across[0]!.rules, corner.left, corner.right) &&
    !covers(down.at(-1)!.rules, corner.top, corner.bottom) && covers(down.at(-1)!.rules, corner.bottom, bounds.bottom);
  if (hasTab) cells.splice(0, 2, { ...tab, right: corner.right });
  return { ...boundsOf(cells), cells };
}

/** A row that is taller than the page shows only its upright rules there. These are lines across their ends. */
function cutEnds(upright: readonly Rule[], pageHeight: number): Rule[] {
  const tall = upright.filter(({ from, to }) => to - from > pageHeight * FULL_HEIGHT);
  const [first, last] = [tall[0], tall.at(-1)];
  if (!first || !last || Math.abs(first.from - last.from) > SNAP || Math.abs(first.to - last.to) > SNAP) return [];
  return [first.from, first.to].map((at) => ({ at, from: first.at, to: last.at }));
}

/** The grids that rules make. */
export function gridsOf(rules: Rules, pageHeight: number): Grid[] {
  const upright = joinRules(rules.upright);
  const level = joinRules([...rules.level, ...cutEnds(upright, pageHeight)]);
  if (level.length * upright.length > MOST_CROSSINGS) return [];
  return networksOf({ level, upright }).map(gridOf).filter((grid) => grid.cells.length);
}
