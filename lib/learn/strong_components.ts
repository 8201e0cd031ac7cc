/**
 * The strongly connected components of a directed graph, given as each node's successors. A component comes after all
 * those that it leads to. This is Tarjan's algorithm without recursion, so a chain may be of any length.
 */
export function strongComponents(successors: readonly (readonly number[])[]): number[][] {
  const perNode = () => new Int32Array(successors.length);
  const [found, lowest, tried, isPlaced] = [perNode(), perNode(), perNode(), perNode()];
  const components: number[][] = [];
  const open: number[] = [];
  let clock = 0;
  for (const root of successors.keys()) {
    for (const path = found[root] ? [] : [root]; path.length;) {
      const node = path.at(-1)!;
      if (!found[node]) {
        found[node] = lowest[node] = ++clock;
        open.push(node);
      }
      const next = successors[node]![tried[node]!];
      if (next === undefined) {
        path.pop();
        if (lowest[node] !== found[node]) continue;
        components.push(open.splice(open.lastIndexOf(node)));
        for (const member of components.at(-1)!) isPlaced[member] = 1;
      } else if (!found[next]) path.push(next);
      else {
        if (!isPlaced[next]) lowest[node] = Math.min(lowest[node]!, lowest[next]!);
        tried[node]!++;
      }
    }
  }
  return components;
}
