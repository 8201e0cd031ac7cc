import { ancestorsOf, attributeOf, type DomNode, isElement, isText, NodeType } from "../../page/dom/mod.ts";
import { namedAnchors } from "./anchors.ts";
import { COST, type Piece } from "./costs.ts";
import { headingAnchors, sectionPaths } from "./heading_anchors.ts";
import type { Clues } from "./heading_tests.ts";
import type { Occurrence } from "./page_index.ts";
import { descentsOf, testOf } from "./steps.ts";

/** A path that may find the item. It starts with `search`, which many share, so that is evaluated once. */
export interface Path extends Piece {
  search: string;
  join?: boolean;
}

/** Places of one value that are tried. A short one, such as `2`, stands in hundreds. */
const OCCURRENCES = 14;
/** A value this long is prose, which has more paragraphs on another page. */
const PROSE = 50;
const FURNITURE = /bread-?crumb|footer|(?<![a-z])nav|side-?bar|related|similar|recommend|display: ?none/i;

function isFurniture(node: DomNode): boolean {
  return ancestorsOf(node).slice(0, 5).some((element) =>
    FURNITURE.test([element.localName, ...["id", "class", "style"].map((name) => attributeOf(element, name))].join())
  );
}

/** The nodes that show the same text as `node`, from itself outwards. */
function sameTextAs(node: DomNode, { index }: Clues): DomNode[] {
  if (node.nodeType === NodeType.Attribute) return [node];
  return [node, ...ancestorsOf(node).filter((outer) => index.lengthOf(outer) === index.lengthOf(node)).slice(0, 5)];
}

/** The nodes that a rule might select to get at an occurrence, each with what is against it. */
function targetsOf({ node, share }: Occurrence, clues: Clues): { node: DomNode; cost: number }[] {
  const cost = (node.nodeType === NodeType.Attribute ? COST.attribute : 0) + (isFurniture(node) ? COST.furniture : 0);
  const same = sameTextAs(node, clues);
  const around = share < 1 && isText(node) && same.length === 1 ? [node.parentNode!] : [];
  // Where there is one link or list entry, another page has several.
  const entry = same.findIndex((inner) => /^(?:a|li)$/.test(testOf(inner)));
  return [...same, ...around].map((target, at) => ({
    node: target,
    cost: cost + (entry >= 0 && at > entry ? COST.step * (at - entry) + 0.4 : 0),
  }));
}

function pathsTo(target: DomNode, clues: Clues): Path[] {
  const descents = new Map<DomNode, Piece[]>();
  return [...headingAnchors(target, clues), ...namedAnchors(target, clues)].flatMap((anchor) => {
    if (!descents.has(anchor.node)) descents.set(anchor.node, descentsOf(anchor.node, target));
    return descents.get(anchor.node)!.map(({ text, cost }) => ({
      search: anchor.search,
      text: anchor.search + anchor.onward + text,
      cost: anchor.cost + cost,
    }));
  });
}

/** Paths that select a value on one example page. Most fail on the others. */
export function proposePaths(key: string, clues: Clues, tried: Set<DomNode>): Path[] {
  const promise = ({ share, before }: Occurrence) => share + Number(clues.hints.some((hint) => before.includes(hint)));
  const occurrences = clues.index.occurrencesOf(key).sort((a, b) => promise(b) - promise(a)).slice(0, OCCURRENCES);
  return occurrences.flatMap((occurrence) => {
    const isProse = key.length >= PROSE && occurrence.share === 1 && clues.wanted.size === 1;
    const runStart = occurrence.firstOfRun ?? (isProse ? sameTextAs(occurrence.node, clues).at(-1) : undefined);
    const sections = runStart && !(isElement(runStart) && /^(?:td|div)$/.test(runStart.localName) && isProse)
      ? sectionPaths(runStart, clues).map((path) => ({ ...path, cost: path.cost - 0.3, join: true }))
      : [];
    const targets = targetsOf(occurrence, clues).filter(({ node }) => !tried.has(node) && tried.add(node));
    return [
      ...sections,
      ...targets.flatMap(({ node, cost }) => pathsTo(node, clues).map((path) => ({ ...path, cost: path.cost + cost }))),
    ];
  });
}
