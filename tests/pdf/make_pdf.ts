import type { Box, Page } from "../../lib/page/page.ts";
import { readPdf } from "../../lib/page/pdf/read_pdf.ts";

const HEIGHT = 842;

const japanese = (name: string, encoding: string, ordering = "Japan1") =>
  `<</Type/Font/Subtype/Type0/BaseFont/${name}/Encoding/${encoding}/DescendantFonts[<</Type/Font/Subtype/CIDFontType0
  /BaseFont/${name}/CIDSystemInfo<</Registry(Adobe)/Ordering(${ordering})/Supplement 2>>/DW 1000/W[1 95 500]
  /FontDescriptor<</Type/FontDescriptor/FontName/${name}/Flags 6/FontBBox[0 -140 1000 860]>>>>]>>`;

/** None is embedded. In the Japanese ones, a kanji is one em wide and a Latin letter half of one. */
const FONTS = {
  plain: japanese("Ryumin-Light", "UniJIS-UCS2-H"),
  bold: japanese("Ryumin-Bold", "UniJIS-UCS2-H"),
  vertical: japanese("Ryumin-Light", "UniJIS-UCS2-V"),
  unmapped: japanese("Unknown", "Identity-H", "Identity"),
  shiftJis: japanese("MS-Mincho", "90ms-RKSJ-H"),
};

/** Operators that print text with its baseline `y` points from the top. */
export function text(x: number, y: number, words: string, { size = 10, font = "plain" as keyof typeof FONTS } = {}) {
  const codes = words.split("").map((unit) => unit.charCodeAt(0).toString(16).padStart(4, "0")).join("");
  return `BT /${font} ${size} Tf ${x} ${HEIGHT - y} Td <${codes}> Tj ET\n`;
}

/** Lines of text, 14 points apart. */
export const lines = (x: number, y: number, all: string[]) => all.map((line, i) => text(x, y + i * 14, line)).join("");
export const rule = (x1: number, y1: number, x2: number, y2: number) =>
  `${x1} ${HEIGHT - y1} m ${x2} ${HEIGHT - y2} l S\n`;
export const frame = (x: number, y: number, width: number, height: number) =>
  `${x} ${HEIGHT - y} ${width} ${-height} re S\n`;
export const shade = (x: number, y: number, width: number, height: number, grey = 0.8) =>
  `q ${grey} g ${x} ${HEIGHT - y} ${width} ${-height} re f Q\n`;

/** A ruled row of cells between `edges`, as tall as its longest cell's lines. */
export function row(y: number, edges: number[], cells: string[]) {
  const height = Math.max(...cells.map((cell) => cell.split("\n").length)) * 14 + 6;
  return cells.map((cell, i) =>
    frame(edges[i]!, y, edges[i + 1]! - edges[i]!, height) + lines(edges[i]! + 4, y + 14, cell.split("\n"))
  ).join("");
}

/** An A4 PDF with a page for each string of operators. `entries` go into each page, and `extra` objects at the end. */
export function makePdf(pages: string[], { entries = "", extra = [] as string[] } = {}) {
  const fonts = Object.keys(FONTS).map((name, i) => `/${name} ${i + 3} 0 R`).join("");
  const first = Object.keys(FONTS).length + 3;
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, i) => `${first + i * 2} 0 R`).join(" ")}]>>`,
    ...Object.values(FONTS),
    ...pages.flatMap((content, i) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 ${HEIGHT}]/Resources<</Font<<${fonts}>>>>${entries}
      /Contents ${first + i * 2 + 1} 0 R>>`,
      `<</Length ${content.length}>>stream\n${content}\nendstream`,
    ]),
    ...extra,
  ];
  let file = "%PDF-1.4\n";
  let offsets = "0000000000 65535 f \n";
  for (const [i, object] of objects.entries()) {
    offsets += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
  }
  const size = objects.length + 1;
  return new TextEncoder().encode(
    `${file}xref\n0 ${size}\n${offsets}trailer<</Size ${size}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF`,
  );
}

export const readBytes = (bytes: Uint8Array) => readPdf(bytes, { id: "a.pdf", source: { location: "a.pdf" } });
export const read = (...pages: string[]) => readBytes(makePdf(pages));
export const textsOf = (page: Page) => page.blocks.map((block) => block.text);

/** The text of each cell of each table row. */
export function rowsOf(page: Page, box: Box = page.root): string[][] {
  if (box.tag !== "tr") return box.children.flatMap((child) => rowsOf(page, child));
  return [box.children.map(({ start, end }) => textsOf(page).slice(start, end).join("\n"))];
}
