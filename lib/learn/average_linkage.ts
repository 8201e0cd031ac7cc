/** A cluster of points: one point, or two clusters that join at a height. */
export interface Cluster {
  /** The points in it, in an order in which its branches do not cross. */
  readonly points: readonly number[];
  /** The mean distance between the points of its two branches; 0 for one point. */
  readonly height: number;
  readonly branches?: readonly [Cluster, Cluster];
}

/** Agglomerative clustering by average linkage (UPGMA), in quadratic time by following chains of nearest neighbours. */
export function averageLinkage(distances: readonly (readonly number[])[]): Cluster {
  const between = distances.map((row) => [...row]);
  const open = new Map<number, Cluster>(between.map((_, i) => [i, { points: [i], height: 0 }]));
  const chain: number[] = [];
  while (open.size > 1) {
    if (!chain.length) chain.push(open.keys().next().value!);
    const [last, previous] = [chain.at(-1)!, chain.at(-2)];
    // On a tie the previous link wins, so that the chain ends.
    let nearest = previous;
    for (const other of open.keys()) {
      if (other !== last && (nearest === undefined || between[last]![other]! < between[last]![nearest]!)) {
        nearest = other;
      }
    }
    if (nearest !== previous) {
      chain.push(nearest!);
      continue;
    }
    const [kept, gone] = chain.splice(-2).sort((a, b) => a - b) as [number, number];
    const [a, b] = [open.get(kept)!, open.get(gone)!];
    open.delete(gone);
    open.set(kept, { points: [...a.points, ...b.points], height: between[kept]![gone]!, branches: [a, b] });
    const share = a.points.length / (a.points.length + b.points.length);
    for (const other of open.keys()) {
      between[kept]![other] = between[other]![kept] = share * between[kept]![other]! +
        (1 - share) * between[gone]![other]!;
    }
  }
  return open.values().next().value!;
}

/** Every cluster in a tree, each after its branches. */
export function clustersOf(tree: Cluster): Cluster[] {
  return [...tree.branches?.flatMap(clustersOf) ?? [], tree];
}

/** How well a tree's heights keep the distances, as their correlation. Nothing where either does not vary. */
export function copheneticCorrelation(tree: Cluster, distances: readonly (readonly number[])[]): number | undefined {
  const pairs = clustersOf(tree).flatMap(({ branches, height }) =>
    branches?.[0].points.flatMap((i) => branches[1].points.map((j) => [distances[i]![j]!, height] as const)) ?? []
  );
  // A height is the mean of the distances that it stands for, so the two have one mean.
  const mean = pairs.reduce((total, [distance]) => total + distance, 0) / pairs.length;
  const [ofDistances = 0, ofHeights = 0] = [0, 1].map((side) =>
    pairs.reduce((total, pair) => total + (pair[side]! - mean) ** 2, 0)
  );
  // For the same reason, their covariance is the variance of the heights.
  return ofHeights > 1e-12 ? Math.sqrt(ofHeights / ofDistances) : undefined;
}
