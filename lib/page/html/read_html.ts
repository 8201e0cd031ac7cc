import { decodeHTML } from "entities/decode";
import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { Cue, type Page } from "../page.ts";
import { PageBuilder } from "../page_builder.ts";
import { ElementStack } from "./element_stack.ts";
import { combineStyles, PLAIN, STYLE_ATTRIBUTES } from "./style_of.ts";
import { attributeAt, type Tag, tagAt, tagNamed } from "./tags.ts";

/** Reads HTML into a page in one pass, without building a document tree. Hidden tabs are read like the rest. */
export function readHtml(html: string, origin: Pick<Page, "id" | "source">): Page {
  const reader = new HtmlReader(html);
  const tokenizer = new Tokenizer({ decodeEntities: false }, reader);
  tokenizer.write(html);
  tokenizer.end();
  return reader.builder.finish({ ...origin, title: reader.title, structure: "markup", html });
}

const isSpace = (code: number) => code <= 32;
const unescape = (text: string) => text.includes("&") ? decodeHTML(text).replaceAll("\xa0", " ") : text;

/** Text as a browser shows it. Most needs no change, which one pass can tell. */
function cleaned(text: string): string {
  if (!/[^ -%'-\x9f\xa1-\uffff]| {2}/.test(text)) return text;
  return unescape(text.replace(/[^ -\uffff][\0- ]*| [\0- ]+/g, " ").replaceAll("\xa0", " "));
}

function spansOf(attributes: Map<string, string>) {
  const span = (name: string, most: number) => Math.min(most, Math.max(1, parseInt(attributes.get(name) ?? "") || 1));
  // The standard's own caps.
  return { rowSpan: span("rowspan", 65534), columnSpan: span("colspan", 1000) };
}

class HtmlReader implements TokenizerCallbacks {
  readonly builder = new PageBuilder();
  title = "";
  readonly #html: string;
  readonly #stack = new ElementStack(this.builder);
  #tag: Tag = tagNamed("");
  #style = PLAIN;
  #attributes: Map<string, string> | undefined;
  #attributeName = "";
  #attributeValue = "";
  /** The element whose content is being passed over, and how many of its kind are open. */
  #unseen: Tag | undefined;
  #unseenDepth = 0;
  #spaceOwed = false;

  constructor(html: string) {
    this.#html = html;
  }

  ontext(start: number, end: number): void {
    const html = this.#html;
    if (this.#unseen) {
      if (this.#unseen.name === "title") this.title ||= unescape(html.slice(start, end)).replace(/\s+/g, " ").trim();
      return;
    }
    const { look, cues, keepsLines } = this.#stack.top;
    if (keepsLines) return this.builder.writeLines(unescape(html.slice(start, end)), look, cues);
    let from = start;
    let to = end;
    while (from < to && isSpace(html.charCodeAt(from))) from++;
    while (from < to && isSpace(html.charCodeAt(to - 1))) to--;
    if (from < to) {
      const text = cleaned(html.slice(from, to));
      this.builder.write(
        (this.#spaceOwed || from > start) && !this.builder.atLineStart ? ` ${text}` : text,
        look,
        cues,
      );
    }
    this.#spaceOwed = to < end || from === to;
  }

  onopentagname(start: number, end: number): void {
    this.#tag = tagAt(this.#html, start, end);
    this.#style = PLAIN;
    this.#attributes = undefined;
  }

  onattribname(start: number, end: number): void {
    this.#attributeName = this.#tag.name && attributeAt(this.#html, start, end);
    this.#attributeValue = "";
  }

  onattribdata(start: number, end: number): void {
    if (this.#attributeName) this.#attributeValue += this.#html.slice(start, end);
  }

  onattribend(): void {
    const name = this.#attributeName;
    if (!name) return;
    const readStyle = STYLE_ATTRIBUTES.get(name);
    if (readStyle) this.#style = combineStyles(this.#style, readStyle(this.#attributeValue));
    else if (name === "href" || name === "onclick" && this.#tag.role === "inline") {
      this.#style = combineStyles(this.#style, LINK);
    } else if (this.#tag.role === "void" || name === "rowspan" || name === "colspan") {
      (this.#attributes ??= new Map()).set(name, this.#attributeValue);
    }
  }

  onopentagend(): void {
    const tag = this.#tag;
    if (this.#unseen) {
      if (tag === this.#unseen) this.#unseenDepth++;
    } else if (tag.role === "unseen" || tag.role === "inline" && this.#style.isIcon) {
      this.#unseen = tag;
      this.#unseenDepth = 1;
    } else if (tag.role === "inline") this.#stack.openInline(tag, this.#style);
    else if (tag.role === "void") this.#readVoid(tag.name);
    else if (tag.role === "box") {
      this.#stack.openBox(tag, this.#style, this.#attributes && spansOf(this.#attributes));
    }
  }

  onselfclosingtag(): void {
    if (this.#tag.name !== "svg") this.onopentagend();
  }

  onclosetag(start: number, end: number): void {
    const tag = tagAt(this.#html, start, end);
    if (this.#unseen) {
      // The end tags of ruby annotations may be left out.
      const endsRuby = this.#unseen.name[0] === "r" && tag.name === "ruby";
      if (endsRuby || tag === this.#unseen && --this.#unseenDepth === 0) this.#unseen = undefined;
    } else if (tag.role === "box" || tag.role === "inline") this.#stack.close(tag);
    else if (tag.name === "br") this.builder.breakLine();
  }

  ondeclaration(start: number, end: number): void {
    const doctype = this.#html.slice(start, end);
    if (/^doctype/i.test(doctype) && !this.builder.root.children.length) {
      this.#stack.quirks = /html [23]\.|html 4\.0 [tf]|html 4\.01 [tf][^"]*"\s*$/i.test(doctype);
    }
  }

  onend(): void {
    this.#stack.closeAll();
  }

  onattribentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}

  #readVoid(name: string): void {
    const { builder } = this;
    const attribute = (key: string) => this.#attributes?.get(key);
    if (name === "br") builder.breakLine();
    else if (name === "hr") {
      this.#stack.closeParagraph();
      builder.endLine();
      builder.markNext(Cue.AfterRule);
    } else if (name === "img") {
      if (builder.box.cues & (Cue.Label | Cue.Bold)) this.#stack.imageText = unescape(attribute("alt") ?? "");
    } else if (/^(?:checkbox|radio)$/i.test(attribute("type") ?? "")) {
      builder.write(attribute("checked") === undefined ? " □" : " ■");
    } else if (
      /^(?:text)?$/i.test(attribute("type") ?? "") && (attribute("readonly") ?? attribute("disabled")) != null
    ) {
      builder.write(` ${unescape(attribute("value") ?? "")}`);
    }
  }
}

const LINK = { ...PLAIN, cues: Cue.Link };
