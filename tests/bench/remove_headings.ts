// Copies labelled sites with every heading removed, to measure how far text and position alone go.
// usage: deno run -A tests/bench/remove_headings.ts OUT SITE...     then: deno task evaluate OUT
import { join, relative } from "node:path";
import { writeAtomically } from "../../lib/base/mod.ts";
import { readLabelledSites } from "../../lib/extract/evaluation/labels.ts";
import { readSite } from "../../lib/extract/evaluation/read_site.ts";
import { Extractor } from "../../lib/extract/mod.ts";
import { tokensOf } from "../../lib/extract/pairing/pair.ts";
import { promote } from "../../lib/extract/pairing/promote.ts";
import { sectionsOf } from "../../lib/extract/pairing/sections.ts";
import { Cue } from "../../lib/page/mod.ts";

const KEPT = ["overview", "objectives", "plan", "grading"];
const extractor = await Extractor.create();
const { lexicon } = extractor;
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** The text of each line, less the headings that open the page's sections. */
function linesWithoutHeadings(page) {
  const lines = page.blocks.map((block) => block.text);
  for (const { token, heading, isBanner } of promote(sectionsOf(tokensOf(page, { lexicon }).tokens, page), page)) {
    if (heading.opensPlan || isBanner && !heading.wording.isListed) continue;
    for (const [i, text] of token.text.split("\n").entries()) {
      const at = Math.floor(token.at) + i;
      lines[at] = lines[at].replace(text, "").trim();
    }
  }
  return lines;
}

/** A box as HTML. One that held only a heading is left out, so that no gap marks its place. */
function render(box, page, lines) {
  let html = "";
  let at = box.start;
  const linesUpTo = (end) => {
    const own = page.blocks.slice(at, end).flatMap(({ cues }, i) => {
      const line = escaped(lines[at + i]);
      return !line ? [] : cues & Cue.Link ? `<a href="#">${line}</a>` : cues & Cue.Bold ? `<b>${line}</b>` : line;
    });
    html += own.join("<br>");
  };
  for (const child of box.children) {
    linesUpTo(child.start);
    html += render(child, page, lines);
    at = child.end;
  }
  linesUpTo(box.end);
  const spans = box.cell?.box === box ? ` rowspan=${box.cell.rowSpan} colspan=${box.cell.columnSpan}` : "";
  const look = box.look ? ` class="${escaped(box.look).replaceAll('"', "")}"` : "";
  return !html && box.end > box.start ? "" : `<${box.tag}${look}${spans}>${html}</${box.tag}>`;
}

const [out, ...paths] = Deno.args;
for (const site of await readLabelledSites(paths)) {
  const labels = [];
  for (const { path, pages: [page], courses } of (await readSite(site, extractor)).files) {
    const name = relative(site.folder, path);
    const html = `<!doctype html><title>${escaped(page.title)}</title>${
      render(page.root, page, linesWithoutHeadings(page))
    }`;
    await writeAtomically(join(out, site.name, "pages", name), html);
    const kept = courses.map((course) =>
      Object.fromEntries(Object.entries(course).filter(([key]) => KEPT.includes(key)))
    );
    labels.push(JSON.stringify({ page: name, courses: kept }) + "\n");
  }
  await writeAtomically(join(out, site.name, "labels.jsonl"), labels);
}
