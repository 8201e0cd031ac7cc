import type { TermNetwork } from "../../analyze/terms/cooccurrence.ts";
import { seededRandom } from "../../base/mod.ts";
import { categoryColours } from "../colour/palette.ts";
import { type Figure, figure } from "../figure.ts";
import type { Label } from "../label.ts";

const RADIUS = { least: 2.5, most: 8 };
/** The area that each labelled node is given, and the flattest that the drawing may be. */
const ROOM = { perNode: 3300, flattest: 0.5 };
const LINK_LENGTH = 42;
const STEPS = 400;

/** Places the nodes inside a box, with linked ones near each other. */
async function layOut({ nodes, links }: TermNetwork, { width, height }: { width: number; height: number }) {
  // @ts-types="@types/d3-force"
  const d3 = await import("d3-force");
  const placed = nodes.map((node) => {
    // Starting each community at its own place keeps them from tangling.
    const [angle, reach] = [2.4 * node.community, Math.sqrt((node.community - 0.5) / nodes.at(-1)!.community) / 2];
    return { ...node, x: width * reach * Math.cos(angle), y: height * reach * Math.sin(angle) };
  });
  const edges = links.map(({ first, second }) => ({ source: first, target: second }));
  const simulation = d3.forceSimulation(placed).stop().randomSource(seededRandom())
    .force(
      "link",
      d3.forceLink<typeof placed[number], typeof edges[number]>(edges).id(({ term }) => term).distance(LINK_LENGTH),
    )
    .force("charge", d3.forceManyBody().strength(-120).distanceMax(3 * LINK_LENGTH))
    .force("collide", d3.forceCollide(LINK_LENGTH / 2))
    .force("x", d3.forceX().strength(0.04 * Math.min(1, height / width)))
    .force("y", d3.forceY().strength(0.04 * Math.min(1, width / height)));
  for (let step = 0; step < STEPS; step++) {
    simulation.tick();
    for (const node of placed) {
      node.x = Math.max(-width / 2, Math.min(width / 2, node.x));
      node.y = Math.max(-height / 2, Math.min(height / 2, node.y));
    }
  }
  return placed;
}

/** A co-occurrence network: dots sized by their courses and coloured by community, and lines as heavy as their link. */
export function termNetwork(network: TermNetwork, note: Label): Figure {
  return figure(async ({ Plot, say, width, pointLabels }) => {
    const height = Math.max(ROOM.flattest * width, ROOM.perNode * network.nodes.length / width);
    const nodes = await layOut(network, { width: width - 50, height: height - 30 });
    const byTerm = new Map(nodes.map((node) => [node.term, node]));
    const most = Math.max(...nodes.map(({ courses }) => courses));
    const r = ({ courses }: { courses: number }) => Math.max(RADIUS.least, RADIUS.most * Math.sqrt(courses / most));
    const colours = categoryColours(nodes.at(-1)!.community);
    const strengths = network.links.map(({ jaccard }) => jaccard);
    const [weakest, strongest] = [Math.min(...strengths), Math.max(...strengths)];
    const lines = network.links.map(({ first, second, jaccard }) => {
      const [a, b] = [byTerm.get(first)!, byTerm.get(second)!];
      return {
        x1: a.x,
        y1: a.y,
        x2: b.x,
        y2: b.y,
        strokeWidth: 1.8 * jaccard / strongest,
        within: a.community === b.community,
      };
    });
    const line = { x1: "x1", y1: "y1", x2: "x2", y2: "y2", strokeWidth: "strokeWidth", stroke: "#aaa" };
    const range = `${weakest.toFixed(2)}–${strongest.toFixed(2)}`;
    return {
      height,
      x: { axis: null, inset: 25 },
      y: { axis: null, inset: 15 },
      r: { type: "identity" },
      color: { type: "identity" },
      marks: [
        Plot.link(lines.filter(({ within }) => within), line),
        Plot.link(lines.filter(({ within }) => !within), { ...line, strokeDasharray: "2 2" }),
        Plot.dot(nodes, {
          x: "x",
          y: "y",
          r,
          fill: ({ community }) => colours[community - 1],
          stroke: "#333",
          strokeWidth: 0.4,
        }),
        pointLabels(nodes, { x: "x", y: "y", r, text: "term" }),
      ],
      caption: say({
        ja:
          `円の面積は科目数（最大 ${most}）、色はコミュニティ。線は Jaccard 係数（${range}）の上位 ${lines.length} 本で、破線はコミュニティをまたぐ。`,
        en:
          `Area shows courses (up to ${most}) and colour the community. Lines are the ${lines.length} strongest links by ` +
          `Jaccard coefficient (${range}); dashed ones join communities.`,
      }) + `\n${say(note)}`,
    };
  });
}
