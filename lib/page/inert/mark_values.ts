import {
  attributeOf,
  createElement,
  createText,
  type DomChild,
  type DomDocument,
  type DomElement,
  type DomNode,
  type DomText,
  elementsOf,
  selectNodes,
  setChildren,
} from "../dom/mod.ts";
import { PLACE_ATTRIBUTE } from "./document_of.ts";
import { type Span, TextIndex, withoutSpace } from "./text_index.ts";

/** A value to find in its page. */
export interface PageValue {
  /** Names it in the marks. It has no white space. */
  key: string;
  /** Where it starts: an XPath, or a locator such as `line 3`, `page 2` or `B12`. */
  at: string;
  /** As it stood in the page. It may run on past `at`. */
  text: string;
  /** The heading that it stood under, which tells it from equal text nearby. */
  heading?: string;
}

/** The attributes of a `mark`: the keys of the values that it is part of, and of those that begin with it. */
export const MARK = { keys: "data-shirabe-keys", begins: "data-shirabe-begins" } as const;

/** In characters: how far the next line of a value is looked for. A short one could be anything, so it must be near. */
const REACH = { line: 5000, shortLine: 40, short: 5, heading: 200 } as const;
const MOST_CANDIDATES = 500;

function nodesAt(at: string, document: DomDocument, elements: readonly DomElement[]): DomNode[] {
  const placed = elements.filter((element) => attributeOf(element, PLACE_ATTRIBUTE) === at);
  return placed.length || !/^\(*\//.test(at) ? placed : selectNodes(at, document);
}

/** Of the places where a value's first line stands, the one that best follows its heading. */
function findStart(line: string, region: Span, { index, heading }: { index: TextIndex; heading: string }) {
  const distanceOf = (span: Span) => {
    const before = index.text.slice(Math.max(0, span[0] - REACH.heading), span[0]);
    const at = heading ? before.lastIndexOf(heading) : -1;
    return (at < 0 ? REACH.heading : before.length - at - heading.length) +
      (index.cutsWord(span) ? 2 * REACH.heading : 0);
  };
  const candidates = index.find(line, region).take(MOST_CANDIDATES).toArray();
  return candidates.toSorted((a, b) => distanceOf(a) - distanceOf(b))[0];
}

function spansOf(value: PageValue, nodes: readonly DomNode[], index: TextIndex): Span[] {
  const own = nodes.flatMap((node) => index.spanOf(node) ?? []);
  if (!own.length) return [];
  const region: Span = [own[0]!, own.reduce((a, b) => Math.max(a, b))];
  const spans: Span[] = [];
  for (const line of value.text.split(/[\n\t]/).map(withoutSpace).filter(Boolean)) {
    const from = spans.at(-1)?.[1];
    const found = from === undefined
      ? findStart(line, region, { index, heading: withoutSpace(value.heading ?? "") })
      : index.find(line, [from, from + (line.length < REACH.short ? REACH.shortLine : REACH.line)]).next().value;
    if (found) spans.push(found);
  }
  // Text that was tidied in reading may not be found, but the one element that held it is known.
  return spans.length || nodes.length > 1 || region[0] === region[1] ? spans : [region];
}

interface Marked {
  key: string;
  span: Span;
  isFirst: boolean;
}

/** A text node cut wherever a value starts or ends, with the parts that are in any value inside marks. */
function cut({ data }: DomText, start: number, marked: readonly Marked[]): DomChild[] {
  const positions = Array.from(data.matchAll(/\S/g), ({ index }) => index);
  const edges = [
    ...new Set(marked.flatMap(({ span }) => span.map((at) => Math.max(0, Math.min(positions.length, at - start))))),
  ]
    .sort((a, b) => a - b);
  const nodes: DomChild[] = [];
  let done = 0;
  for (const [i, from] of edges.slice(0, -1).entries()) {
    const own = marked.filter(({ span }) => span[0] <= start + from && start + from < span[1]);
    if (!own.length) continue;
    const begun = own.filter(({ span, isFirst }) => isFirst && span[0] === start + from);
    const keys = (name: string, some: readonly Marked[]) =>
      some.length ? [{ name, value: some.map(({ key }) => key).join(" ") }] : [];
    const mark = createElement("mark", [...keys(MARK.keys, own), ...keys(MARK.begins, begun)]);
    nodes.push(createText(data.slice(done, positions[from])));
    done = positions[edges[i + 1]! - 1]! + 1;
    nodes.push(setChildren(mark, [createText(data.slice(positions[from], done))]));
  }
  return [...nodes, createText(data.slice(done))];
}

/**
 * Wraps the text of each value in `mark` elements (see {@link MARK}), and gives the keys of those that it found. It adds
 * no other element, so locators such as `(//td)[3]` still hold afterwards.
 */
export function markValues(document: DomDocument, values: readonly PageValue[]): Set<string> {
  const elements = elementsOf(document);
  // A page must not be able to pass its own text off as a value.
  for (const element of elements) {
    element.attrs = element.attrs.filter(({ name }) => name !== MARK.keys && name !== MARK.begins);
  }
  const index = new TextIndex(document);
  const marked = values.flatMap((value) =>
    spansOf(value, nodesAt(value.at, document, elements), index).map((span, i) => ({
      key: value.key,
      span,
      isFirst: !i,
    }))
  ).sort((a, b) => a.span[0] - b.span[0]);

  const replacements = new Map<DomChild, DomChild[]>();
  let open: Marked[] = [];
  let next = 0;
  for (const node of index.nodes) {
    const [start, end] = index.spanOf(node)!;
    while (next < marked.length && marked[next]!.span[0] < end) open.push(marked[next++]!);
    open = open.filter(({ span }) => span[1] > start);
    if (open.length && start < end) replacements.set(node, cut(node, start, open));
  }
  for (const parent of new Set(Array.from(replacements.keys(), (node) => node.parentNode!))) {
    setChildren(parent, parent.childNodes.flatMap((child) => replacements.get(child) ?? child));
  }
  return new Set(marked.map(({ key }) => key));
}
