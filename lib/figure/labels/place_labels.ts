import { seededRandom } from "../../base/mod.ts";
import { overlaps } from "../scene/box.ts";
import { type Scene, shape } from "../scene/scene.ts";
import { crosses, passesThrough } from "../scene/segment.ts";
import type { Text } from "../scene/text.ts";
import { placed, type Placement, placementsOf, type Surroundings } from "./placements.ts";

/** No figure has room for more. */
const MOST_LABELS = 400;
/** Annealing takes time in the square of the labels, and with more than this no arrangement holds them all. */
const MOST_ANNEALED = 120;
const ANNEALING = { stepsALabel: 1200, hottest: 40, coldest: 0.5 } as const;
/** In the units of a placement's cost. */
const PENALTY = { collision: 160, crossing: 25 } as const;
const LEADER = { stroke: "#555", "stroke-width": 0.4, fill: "none" };

function collides(a: Placement, b: Placement): boolean {
  return overlaps(a.box, b.box) || Boolean(a.leader && passesThrough(a.leader, b.box)) ||
    Boolean(b.leader && passesThrough(b.leader, a.box));
}

/** Chooses for all labels together, by simulated annealing. Some choices may still collide. */
function anneal(choices: readonly Placement[][]): (Placement | undefined)[] {
  const random = seededRandom();
  const chosen = choices.map((own) => own[0]);
  function energy(placement: Placement, index: number, limit: number): number {
    let sum = placement.cost;
    for (let i = 0; i < chosen.length && sum <= limit; i++) {
      const other = chosen[i];
      if (!other || i === index) continue;
      if (collides(placement, other)) sum += PENALTY.collision;
      else if (placement.leader && other.leader && crosses(placement.leader, other.leader)) sum += PENALTY.crossing;
    }
    return sum;
  }
  if (chosen.every((placement, i) => !placement || energy(placement, i, Infinity) === placement.cost)) return chosen;
  const steps = ANNEALING.stepsALabel * choices.length;
  for (let step = 0; step < steps; step++) {
    const index = step % choices.length;
    const proposal = choices[index]![Math.floor(random() ** 2 * choices[index]!.length)];
    if (!proposal) continue;
    const temperature = ANNEALING.hottest * (ANNEALING.coldest / ANNEALING.hottest) ** (step / steps);
    const limit = energy(chosen[index]!, index, Infinity) - temperature * Math.log(random());
    if (energy(proposal, index, limit) <= limit) chosen[index] = proposal;
  }
  return chosen;
}

/** Puts each label near its point, clear of every dot and other label, and lists those that find no room. */
export function placeLabels(labels: readonly Text[], surroundings: Surroundings): Scene & { leftOut: Text[] } {
  const rankOf = ({ point }: Text) => point?.priority ?? Number.MAX_VALUE;
  const ranked = labels.toSorted((a, b) => rankOf(b) - rankOf(a) || +b.bold - +a.bold);
  const choices = ranked.slice(0, MOST_LABELS).map((label) => placementsOf(label, surroundings));
  const required = ranked.filter(({ point }) => point?.priority === undefined).length;
  const annealed = required <= MOST_ANNEALED ? anneal(choices.slice(0, required)) : [];

  const kept = new Map<Text, Placement>();
  function keepFirstFree(label: Text, options: readonly Placement[]): void {
    const others = [...kept.values()];
    const free = options.find((option) => !others.some((other) => collides(option, other)));
    if (free) kept.set(label, free);
  }
  annealed.forEach((placement, i) => placement && keepFirstFree(ranked[i]!, [placement]));
  choices.forEach((options, i) => kept.has(ranked[i]!) || keepFirstFree(ranked[i]!, options));

  const leaders = [...kept.values()].map(({ leader }) =>
    leader ? `M${leader.map(({ x, y }) => `${x},${y}`).join("L")}` : ""
  );
  return {
    shapes: leaders.some(Boolean) ? [shape("path", { d: leaders.join(""), ...LEADER })] : [],
    texts: Array.from(kept, ([label, placement]) => placed(label, placement)),
    leftOut: ranked.filter((label) => !kept.has(label)),
  };
}
