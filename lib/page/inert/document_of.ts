import {
  createElement,
  createText,
  type DomChild,
  type DomDocument,
  elementsOf,
  parseHtml,
  setChildren,
} from "../dom/mod.ts";
import { type Box, Cue, locatorOf, type Page } from "../page.ts";

/** The attribute that holds an element's locator, such as `line 3` or `B12`, in a page that was not HTML. */
export const PLACE_ATTRIBUTE = "data-shirabe-place";

const SHELL = `<!doctype html><style>
body{font:14px/1.6 sans-serif}p{margin:.2em 0}p,td,dd{white-space:pre-wrap}table{border-collapse:collapse;margin:.5em 0}
td,th{border:1px solid #bbb;padding:.2em .5em;vertical-align:top}dt{font-weight:bold;margin-top:.5em}
section+section{border-top:1px dashed #888;margin-top:1em}h1{font-size:1.4em}h2,h3{font-size:1.1em}
</style>`;

function contentOf(box: Box, page: Page): DomChild[] {
  const nodes: DomChild[] = [];
  let next = box.start;
  const addLinesUpTo = (end: number) => {
    for (const first = next; next < end; next++) {
      const { text, cues } = page.blocks[next]!;
      if (next > first) nodes.push(createElement("br"));
      nodes.push(cues & Cue.Bold ? setChildren(createElement("b"), [createText(text)]) : createText(text));
    }
  };
  for (const child of box.children) {
    addLinesUpTo(child.start);
    const cell = child.cell?.box === child ? child.cell : undefined;
    const attributes = {
      [PLACE_ATTRIBUTE]: locatorOf(child),
      ...cell && { rowspan: cell.rowSpan, colspan: cell.columnSpan },
    };
    const element = createElement(
      child.tag,
      Object.entries(attributes).map(([name, value]) => ({ name, value: String(value) })),
    );
    nodes.push(setChildren(element, contentOf(child, page)));
    next = child.end;
  }
  addLinesUpTo(box.end);
  return nodes;
}

/** A new tree for any page: the browser's for HTML, and for text, a PDF or a sheet, its lines and tables as they were read. */
export function documentOf(page: Page): DomDocument {
  if (page.html !== undefined) return parseHtml(page.html);
  const document = parseHtml(SHELL);
  setChildren(elementsOf(document, "body")[0]!, contentOf(page.root, page));
  return document;
}
