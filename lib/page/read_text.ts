import type { Page } from "./page.ts";
import { PageBuilder } from "./page_builder.ts";

/** Reads plain text into a page. Lines with tabs between their parts, as a browser copies a table, become its rows. */
export function readText(text: string, origin: Pick<Page, "id" | "source">): Page {
  const builder = new PageBuilder("line 1");
  for (const [index, line] of text.replaceAll("\xa0", " ").split(/\r\n?|\n/).entries()) {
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
        builder.write(cell);
        builder.close();
      }
    }
    builder.close();
  }
  return builder.finish({ ...origin, title: "", structure: "flat" });
}
