import type { Page } from "./page.ts";
import { PageBuilder } from "./page_builder.ts";

/** Numbered lines. Where cells hold paragraphs, a browser copies the tab between them as a line of its own. */
function joinCells(lines: string[]): [number, string][] {
  const joined: [number, string][] = [];
  for (const [index, line] of lines.entries()) {
    const last = joined.at(-1);
    if (line === "\t") {
      while (joined.at(-1)?.[1] === "") joined.pop();
      if (joined.length) joined.at(-1)![1] += "\t\n";
    } else if (!last?.[1].endsWith("\t\n")) joined.push([index, line]);
    else if (line) last[1] = last[1].slice(0, -1) + line;
  }
  return joined;
}

/** Reads plain text into a page. Lines with tabs between their parts, as a browser copies a table, become its rows. */
export function readText(text: string, origin: Pick<Page, "id" | "source">): Page {
  const builder = new PageBuilder("line 1");
  for (const [index, line] of joinCells(text.replaceAll("\xa0", " ").split(/\r\n?|\n/))) {
    const place = `line ${index + 1}`;
    const isRow = /\S[ \u3000]*\t/.test(line) || builder.box.tag === "table" && /^\t+\S/.test(line);
    if (!isRow && builder.box.tag === "table") builder.close();
    if (!line.trim()) {
      builder.breakLine();
      continue;
    }
    if (isRow && builder.box.tag !== "table") builder.open("table", { place });
    builder.open(isRow ? "tr" : "p", { place });
    if (!isRow) builder.write(line);
    else {
      for (const cell of line.split("\t")) {
        builder.open("td", { place });
        builder.write(cell.trim());
        builder.close();
      }
    }
    builder.close();
  }
  return builder.finish({ ...origin, title: "", structure: "flat" });
}
