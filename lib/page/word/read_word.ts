import { LIMITS, ShirabeError } from "../../base/mod.ts";
import { childOf, type XmlElement } from "../../table/xml.ts";
import { OfficeFile } from "../../table/zip/office_file.ts";
import { Cue, type Page } from "../page.ts";
import { PageBuilder } from "../page_builder.ts";
import { Numbering } from "./numbering.ts";
import { isOn, shadeOf, WordStyles } from "./word_styles.ts";
import { isShown, rowsOf } from "./word_table.ts";

/** Characters that are elements of their own. */
const CHARACTERS = new Map([["tab", "\t"], ["ptab", "\t"], ["noBreakHyphen", "-"]]);
/** Check boxes in the Wingdings font. */
const SYMBOLS = new Map([["F0FE", "☑"], ["F0FD", "☒"], ["F0A8", "□"], ["F06F", "□"], ["F06E", "■"], ["F0FC", "✓"]]);

class WordReader {
  readonly builder = new PageBuilder("paragraph 1");
  #paragraphs = 0;
  #tables = 0;
  #depth = 0;

  constructor(readonly styles: WordStyles, readonly numbering: Numbering) {}

  /** Reads what is in an element. `paragraph` is the one that it stands in, if any. */
  read(parent: XmlElement, paragraph?: XmlElement): void {
    if (++this.#depth > LIMITS.nesting) {
      throw new ShirabeError(`its elements are nested more than ${LIMITS.nesting} deep`);
    }
    for (const element of parent.children) {
      if (!isShown(element)) continue;
      if (element.name === "p") this.#readParagraph(element);
      else if (element.name === "tbl") this.#readTable(element);
      else if (element.name === "r" && paragraph) this.#readRun(element, paragraph);
      else this.read(element, paragraph);
    }
    this.#depth--;
  }

  #readParagraph(paragraph: XmlElement): void {
    const { builder, styles } = this;
    const mark = this.numbering.next(styles.ofParagraph(paragraph, "numPr"));
    const shade = shadeOf(styles.ofParagraph(paragraph, "shd"));
    const paragraphs = ++this.#paragraphs;
    if (isOn(styles.ofParagraph(paragraph, "pageBreakBefore"))) builder.markNext(Cue.AfterGap);
    const box = builder.open(styles.headingTag(paragraph) ?? (mark === "" ? "li" : "p"), {
      place: builder.box.cell?.box.place ?? `paragraph ${paragraphs}`,
      look: shade,
      cues: shade ? Cue.Coloured : 0,
    });
    if (mark) {
      const style = styles.ofRun(childOf(paragraph, "r") ?? paragraph, paragraph);
      builder.write(`${mark} `, style?.look, style?.cues);
    }
    this.read(paragraph, paragraph);
    builder.close();
    if (box.start === box.end && !box.cell) builder.markNext(Cue.AfterGap);
  }

  #readRun(run: XmlElement, paragraph: XmlElement): void {
    const style = this.styles.ofRun(run, paragraph);
    if (!style) return;
    const write = (text: string) => this.builder.write(text, style.look, style.cues);
    for (const element of run.children) {
      const { name, text, attributes } = element;
      const box = childOf(element, "ffData", "checkBox");
      if (name === "t") write(text.replaceAll("\xa0", " ").replace(/[\r\n]/g, ""));
      else if (name === "br" || name === "cr") this.builder.breakLine();
      else if (name === "sym") write(SYMBOLS.get(attributes["w:char"]?.toUpperCase() ?? "") ?? "");
      else if (box) write(isOn(childOf(box, "checked") ?? childOf(box, "default")) ? "■" : "□");
      else if (CHARACTERS.has(name)) write(CHARACTERS.get(name)!);
      // A text box, or the base text of ruby.
      else if (isShown(element)) this.read(element, paragraph);
    }
  }

  #readTable(table: XmlElement): void {
    const { builder } = this;
    const place = `table ${++this.#tables}`;
    builder.open("table", { place });
    for (const [row, cells] of rowsOf(table).entries()) {
      builder.open("tr", { place: `${place}, row ${row + 1}` });
      for (const [index, { element, rowSpan, columnSpan }] of cells.entries()) {
        const look = shadeOf(childOf(element, "tcPr", "shd"));
        const cell = `${place}, row ${row + 1}, cell ${index + 1}`;
        builder.open("td", { place: cell, look, cues: look ? Cue.Coloured : 0, rowSpan, columnSpan });
        if (element) this.read(element);
        builder.close();
      }
      builder.close();
    }
    builder.close();
  }
}

/** Reads a Word document as it shows with its changes accepted. Its page header serves as its title. */
export function readWord(bytes: Uint8Array, origin: Pick<Page, "id" | "source">): Page {
  const file = new OfficeFile(bytes, ".docx");
  const body = childOf(file.tree(file.main), "body");
  if (!body) throw new ShirabeError("it is an Office file, but not a Word document");
  const relations = file.relationsOf(file.main);
  const part = (kind: string) => file.tree(relations.find((relation) => relation.kind === kind)?.path);
  const [styles, numbering] = [new WordStyles(part("styles")), new Numbering(part("numbering"))];
  function read(element: XmlElement | undefined, title: string): Page {
    const reader = new WordReader(styles, numbering);
    if (element) reader.read(element);
    return reader.builder.finish({ ...origin, title, structure: "markup" });
  }
  const headers = new Set(relations.filter(({ kind }) => kind === "header").map(({ path }) => path));
  const titles = new Set(
    [...headers].map((path) => read(file.tree(path), "").blocks.map(({ text }) => text).join(" ")),
  );
  titles.delete("");
  // Headers that differ belong to different courses or departments.
  const page = read(body, titles.size === 1 ? [...titles][0]! : "");
  if (!page.blocks.length) throw new ShirabeError("it has no text");
  return page;
}
