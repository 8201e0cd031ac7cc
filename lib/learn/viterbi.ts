/** The states that one step may take, each with its own score. */
export type Step<State> = readonly { readonly state: State; readonly score: number }[];

/**
 * The sequence of states with the highest sum of own scores and transition scores. Steps list only their possible
 * states, so the work grows with those and not with all states.
 *
 * ```ts
 * import { deepStrictEqual } from "node:assert";
 * const steps = [[{ state: "a", score: 2 }], [{ state: "a", score: 0 }, { state: "b", score: 1 }]];
 * deepStrictEqual(viterbi(steps, (from, to) => from === to ? 1.5 : 0), ["a", "a"]);
 * ```
 */
export function viterbi<State>(
  steps: readonly Step<State>[],
  transition: (from: State, to: State, index: number) => number,
): State[] {
  interface Path {
    state: State;
    total: number;
    before: Path | undefined;
  }
  let paths: Path[] = [];
  for (let index = 0; index < steps.length; index++) {
    const earlier = paths;
    paths = [];
    for (const { state, score } of steps[index]!) {
      let before: Path | undefined;
      let best = earlier.length ? -Infinity : 0;
      for (const path of earlier) {
        const total = path.total + transition(path.state, state, index);
        if (before && total <= best) continue;
        before = path;
        best = total;
      }
      paths.push({ state, total: best + score, before });
    }
  }
  const states: State[] = [];
  let path = paths.reduce<Path | undefined>((best, path) => best && best.total >= path.total ? best : path, undefined);
  for (; path; path = path.before) states.push(path.state);
  return states.reverse();
}
