import type { Random } from "../base/mod.ts";
import type { Neighbour } from "./neighbour_index.ts";

/** UMAP's curve 1 / (1 + a·d^2b) with b = 1, which needs no powers. The value of `a` only sets the scale. */
const closeness = (squaredDistance: number) => 1 / (1 + squaredDistance);
const REPULSIONS_A_PULL = 5;
const LONGEST_STEP = 4;
const BISECTIONS = 20;

/** How surely each neighbour is one: 1 for the nearest, falling so that the sum is log₂ of their number. */
function strengthsOf(neighbours: readonly Neighbour[]): number[] {
  const at = (reach: number) => neighbours.map(({ score }) => Math.exp((score - neighbours[0]!.score) / reach));
  let [low, high] = [1e-3, 2];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = Math.sqrt(low * high);
    if (at(middle).reduce((sum, strength) => sum + strength, 0) > Math.log2(neighbours.length + 1)) high = middle;
    else low = middle;
  }
  return at(high);
}

/**
 * Moves points on a plane so that neighbours lie close, by the method of UMAP (McInnes, Healy and Melville). Neighbours
 * come nearest first. `places` holds x and y of each point in turn, and is changed.
 */
export function layOutNeighbours(
  neighbours: readonly (readonly Neighbour[])[],
  places: Float64Array,
  { epochs, random }: { epochs: number; random: Random },
): void {
  const strengths = neighbours.map(strengthsOf);
  const limited = (step: number) => Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, step));

  function pull(a: number, b: number, rate: number): void {
    const dx = places[2 * a]! - places[2 * b]!, dy = places[2 * a + 1]! - places[2 * b + 1]!;
    const force = 2 * rate * closeness(dx * dx + dy * dy);
    places[2 * a]! -= force * dx;
    places[2 * a + 1]! -= force * dy;
    places[2 * b]! += force * dx;
    places[2 * b + 1]! += force * dy;
  }

  function repel(a: number, rate: number): void {
    const b = Math.floor(random() * neighbours.length);
    const dx = places[2 * a]! - places[2 * b]!, dy = places[2 * a + 1]! - places[2 * b + 1]!;
    const force = 2 * closeness(dx * dx + dy * dy) / (1e-3 + dx * dx + dy * dy);
    places[2 * a]! += rate * limited(force * dx);
    places[2 * a + 1]! += rate * limited(force * dy);
  }

  for (let epoch = 0; epoch < epochs; epoch++) {
    const rate = 1 - epoch / epochs;
    for (let a = 0; a < neighbours.length; a++) {
      for (let i = 0; i < neighbours[a]!.length; i++) {
        if (random() > strengths[a]![i]!) continue;
        const b = neighbours[a]![i]!.at;
        pull(a, b, rate / 2);
        for (let turn = 0; turn < REPULSIONS_A_PULL; turn++) repel(turn % 2 ? b : a, rate);
      }
    }
  }
}
