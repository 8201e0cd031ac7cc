import { type Figure, figure, type FigureOptions } from "../figure.ts";
import type { Label } from "../label.ts";

/** A point, or two branches that join at a height. */
export interface Tree {
  readonly points: readonly number[];
  readonly height: number;
  readonly branches?: readonly [Tree, Tree];
}

export interface DendrogramOptions extends FigureOptions {
  /** The name of each point. */
  labels: readonly Label[];
  heightLabel: Label;
}

/** A tree that grows from its names on the left. */
export function dendrogram(tree: Tree, options: DendrogramOptions): Figure {
  return figure(({ Plot, say }) => {
    const lines: { x1: number; y1: number; x2: number; y2: number }[] = [];
    function rowOf({ points, height, branches }: Tree): number {
      if (!branches) return tree.points.indexOf(points[0]!);
      const [top, bottom] = branches.map((branch) => {
        const row = rowOf(branch);
        lines.push({ x1: branch.height, y1: row, x2: height, y2: row });
        return row;
      }) as [number, number];
      lines.push({ x1: height, y1: top, x2: height, y2: bottom });
      return (top + bottom) / 2;
    }
    rowOf(tree);
    const rows = tree.points.map((_, row) => row);
    return {
      x: { label: say(options.heightLabel), domain: [0, tree.height || 1], nice: true, tickSpacing: 60 },
      y: {
        type: "point",
        domain: rows,
        label: null,
        tickSize: 0,
        tickFormat: (row: number) => say(options.labels[tree.points[row]!]!),
      },
      marks: [
        // Joins lie between the rows, where a scale of names has no place, so they are drawn from the rows' pitch.
        Plot.link(lines, {
          x1: "x1",
          x2: "x2",
          y1: { value: "y1", scale: null },
          y2: { value: "y2", scale: null },
          strokeWidth: 0.9,
          strokeLinecap: "square",
          render(index, scales, values, dimensions, context, next) {
            const [first, second] = [scales.y!(0), scales.y!(1)];
            const [y1, y2] = [values.y1!, values.y2!].map((own) =>
              Array.from(own, (row) => first + row * (second - first))
            );
            return next!(index, scales, Object.assign(values, { y1, y2 }), dimensions, context);
          },
        }),
        Plot.frame({ anchor: "bottom" }),
      ],
    };
  }, options);
}
