import { commonest, type Random, shuffle, tally } from "../base/mod.ts";

/** An undirected edge between two nodes, which are numbered from 0. */
export interface Edge {
  readonly source: number;
  readonly target: number;
  readonly weight: number;
}

/** Each node's community by the Louvain method, numbered from 0 by size, largest first. */
export function communitiesOf(edges: readonly Edge[], { nodes, random }: { nodes: number; random: Random }): number[] {
  let communities = Array.from({ length: nodes }, (_, node) => node);
  for (let count = nodes;;) {
    const merged = edges.map(({ source, target, weight }) => ({
      source: communities[source]!,
      target: communities[target]!,
      weight,
    }));
    const moved = moveNodes(merged, count, random);
    communities = numberedBySize(communities.map((community) => moved[community]!));
    const left = new Set(communities).size;
    if (left === count) return communities;
    count = left;
  }
}

/** Newman's modularity: the share of weight within communities, less what chance would put there. */
export function modularity(edges: readonly Edge[], communities: readonly number[]): number {
  const total = edges.reduce((sum, { weight }) => sum + weight, 0);
  const ends = new Map<number, number>();
  let within = 0;
  for (const { source, target, weight } of edges) {
    for (const node of [source, target]) tally(ends, communities[node]!, weight / total / 2);
    if (communities[source] === communities[target]) within += weight / total;
  }
  return ends.values().reduce((rest, share) => rest - share * share, within);
}

/** Moves each node to the neighbouring community that raises modularity most, until none moves. */
function moveNodes(edges: readonly Edge[], nodes: number, random: Random): number[] {
  const neighbours = Array.from({ length: nodes }, () => new Map<number, number>());
  const degrees = new Float64Array(nodes);
  for (const { source, target, weight } of edges) {
    for (const [from, to] of [[source, target], [target, source]] as const) {
      degrees[from]! += weight;
      if (from !== to) tally(neighbours[from]!, to, weight);
    }
  }
  const total = degrees.reduce((sum, degree) => sum + degree, 0);
  const communities = [...degrees.keys()];
  const volumes = degrees.slice();
  const order = shuffle([...communities], random);
  for (let moved = true; moved;) {
    moved = false;
    for (const node of order) {
      const own = communities[node]!;
      volumes[own]! -= degrees[node]!;
      const links = new Map([[own, 0]]);
      for (const [other, weight] of neighbours[node]!) tally(links, communities[other]!, weight);
      const gain = (community: number) => links.get(community)! - volumes[community]! * degrees[node]! / total;
      const best = links.keys().reduce((best, community) => gain(community) > gain(best) + 1e-12 ? community : best);
      volumes[best]! += degrees[node]!;
      communities[node] = best;
      moved ||= best !== own;
    }
  }
  return communities;
}

function numberedBySize(labels: readonly number[]): number[] {
  const sizes = new Map<number, number>();
  for (const label of labels) tally(sizes, label);
  const numbers = new Map(commonest(sizes).map(([label], number) => [label, number]));
  return labels.map((label) => numbers.get(label)!);
}
