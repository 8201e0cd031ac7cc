import { type Random, shuffle } from "../base/mod.ts";
import { addToColumn, gramOf, multiplyRow } from "./column_table.ts";
import type { SparseRow } from "./sparse_row.ts";

export interface KMeansOptions {
  /** No more than there are rows. */
  clusters: number;
  /** The number of columns. */
  width: number;
  random: Random;
  /** The best of this many random starts is kept. @default 1 */
  starts?: number;
}

/** A start makes this many times too many clusters and merges them, so that no two subjects share one by chance. */
const SURPLUS = 3;
const MOST_PASSES = { rough: 6, final: 25 } as const;
/** A pass that moves less than this share of the rows is the last. */
const SETTLED = 0.004;
/** A gain this small is rounding, and would move equal rows back and forth. */
const LEAST_GAIN = 1e-5;

/**
 * Moves rows between clusters, changing `labels`. The fit is the sum of every row's cosine with its centre, which is
 * the total length of the clusters' sums.
 */
function refine(
  rows: readonly SparseRow[],
  labels: Int32Array,
  { clusters, width, random, passes }: KMeansOptions & { passes: number },
) {
  const sums = new Float32Array(width * clusters);
  const [squares, sizes, products] = [new Float64Array(clusters), new Int32Array(clusters), new Float64Array(clusters)];
  const squareAfter = (cluster: number, sign: 1 | -1) =>
    Math.max(0, squares[cluster]! + 2 * sign * products[cluster]! + 1);
  const gain = (cluster: number, sign: 1 | -1) => Math.sqrt(squareAfter(cluster, sign)) - Math.sqrt(squares[cluster]!);
  const move = (at: number, cluster: number, sign: 1 | -1) => {
    addToColumn(sums, rows[at]!, { column: cluster, columns: clusters, times: sign });
    squares[cluster] = squareAfter(cluster, sign);
    sizes[cluster]! += sign;
    labels[at] = cluster;
  };

  for (const [at, row] of rows.entries()) {
    multiplyRow(row, sums, products);
    move(at, labels[at]!, 1);
  }
  const order = Int32Array.from(rows.keys());
  for (let pass = 0, moved = Infinity; pass < passes && moved > SETTLED * rows.length; pass++) {
    moved = 0;
    for (const at of shuffle(order, random)) {
      const own = labels[at]!;
      if (sizes[own] === 1) continue;
      multiplyRow(rows[at]!, sums, products);
      let [best, most] = [own, LEAST_GAIN - gain(own, -1)];
      for (let cluster = 0; cluster < clusters; cluster++) {
        if (cluster !== own && gain(cluster, 1) > most) [best, most] = [cluster, gain(cluster, 1)];
      }
      if (best === own) continue;
      move(at, own, -1);
      move(at, best, 1);
      moved++;
    }
  }
  return { labels, sums, fit: squares.reduce((fit, square) => fit + Math.sqrt(square), 0) };
}

/** Merges the two clusters that cost the least fit until `to` are left, and gives each old one's new number. */
function merge(sums: Float32Array, { from, to }: { from: number; to: number }): number[] {
  const gram = gramOf(sums, from);
  const product = (a: number, b: number) => gram[a * from + b]!;
  const loss = (a: number, b: number) =>
    Math.sqrt(product(a, a)) + Math.sqrt(product(b, b)) - Math.sqrt(product(a, a) + 2 * product(a, b) + product(b, b));
  let owners = Array.from({ length: from }, (_, cluster) => cluster);
  const left = [...owners];
  while (left.length > to) {
    let [kept, gone] = [left[0]!, left[1]!];
    for (const a of left) for (const b of left) if (a < b && loss(a, b) < loss(kept, gone)) [kept, gone] = [a, b];
    for (const other of left) gram[kept * from + other]! += product(gone, other);
    for (const other of left) gram[other * from + kept]! += product(other, gone);
    left.splice(left.indexOf(gone), 1);
    owners = owners.map((owner) => owner === gone ? kept : owner);
  }
  return owners.map((owner) => left.indexOf(owner));
}

function start(rows: readonly SparseRow[], options: KMeansOptions) {
  const many = Math.min(rows.length, SURPLUS * options.clusters);
  const dealt = shuffle(Int32Array.from(rows.keys(), (at) => at % many), options.random);
  const { labels, sums } = refine(rows, dealt, { ...options, clusters: many, passes: MOST_PASSES.rough });
  const numbers = merge(sums, { from: many, to: options.clusters });
  return refine(rows, labels.map((label) => numbers[label]!), { ...options, passes: MOST_PASSES.final });
}

/**
 * The cluster of each row, by k-means on cosines. Rows must have length 1. They move one at a time (Hartigan's method):
 * in the usual batch method a sparse row is held in its cluster by its own part in the centre.
 */
export function sphericalKMeans(rows: readonly SparseRow[], options: KMeansOptions): Int32Array {
  let best = start(rows, options);
  for (let tried = 1; tried < (options.starts ?? 1); tried++) {
    const next = start(rows, options);
    if (next.fit > best.fit) best = next;
  }
  return best.labels;
}
