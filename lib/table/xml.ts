import { Parser } from "htmlparser2";

export type Attributes = Readonly<Record<string, string | undefined>>;

/** An XML element. Names are given without their namespace prefix; attributes keep theirs. */
export interface XmlElement {
  readonly name: string;
  readonly attributes: Attributes;
  readonly children: XmlElement[];
  /** The text directly inside it. */
  text: string;
}

export interface XmlListener {
  open(name: string, attributes: Attributes): void;
  close(name: string): void;
  text(text: string): void;
}

const CHUNK_BYTES = 2 ** 20;
const localName = (name: string) => name.slice(name.indexOf(":") + 1);

/** Reports a UTF-8 document's parts in order, without holding its text or a tree. No entity of a DTD is expanded. */
export function scanXml(bytes: Uint8Array, listener: XmlListener): void {
  const parser = new Parser({
    onopentag: (name, attributes) => listener.open(localName(name), attributes),
    onclosetag: (name) => listener.close(localName(name)),
    ontext: (text) => listener.text(text),
  }, { xmlMode: true });
  const decoder = new TextDecoder();
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    parser.write(decoder.decode(bytes.subarray(at, at + CHUNK_BYTES), { stream: true }));
  }
  parser.end();
}

/** A document's root element. */
export function parseXml(bytes: Uint8Array): XmlElement | undefined {
  const top: XmlElement = { name: "", attributes: {}, children: [], text: "" };
  const open = [top];
  scanXml(bytes, {
    open(name, attributes) {
      const element = { name, attributes, children: [], text: "" };
      open.at(-1)!.children.push(element);
      open.push(element);
    },
    close: () => open.pop(),
    text: (text) => open.at(-1)!.text += text,
  });
  return top.children[0];
}

/** The first element on a path of names from `element` down. */
export function childOf(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  for (const name of path) element = element?.children.find((child) => child.name === name);
  return element;
}

export function childrenOf(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((child) => child.name === name) ?? [];
}
