import { childOf, childrenOf, type XmlElement } from "../../table/xml.ts";
import { valueOf } from "./word_styles.ts";

const LEVELS = 9;
const KANJI = "一二三四五六七八九十";
const byLetter = (letters: string) => (count: number) => letters[count - 1];

/** A number that a format has no sign for is written in digits. */
const FORMATS: Record<string, (count: number) => string | undefined> = {
  decimalFullWidth: (count) => String(count).replace(/\d/g, (digit) => "０１２３４５６７８９"[Number(digit)]!),
  decimalEnclosedCircle: byLetter("①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"),
  lowerLetter: byLetter("abcdefghijklmnopqrstuvwxyz"),
  upperLetter: byLetter("ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
  lowerRoman: byLetter("ⅰⅱⅲⅳⅴⅵⅶⅷⅸⅹⅺⅻ"),
  upperRoman: byLetter("ⅠⅡⅢⅣⅤⅥⅦⅧⅨⅩⅪⅫ"),
  aiueoFullWidth: byLetter("アイウエオカキクケコサシスセソ"),
  japaneseCounting: (count) => count > 10 && count < 20 ? `十${KANJI[count - 11]}` : KANJI[count - 1],
  none: () => "",
};

interface List {
  levels: Map<number, XmlElement>;
  /** Shared by the lists of one definition, which continue each other. */
  counts: (number | undefined)[];
  /** The numbers at which it starts afresh, each used once. */
  restarts: Map<number, number>;
}

/** Works out the numbers that Word shows before list entries, such as a plan's 第3回. They are not in the text. */
export class Numbering {
  readonly #lists = new Map<string | undefined, List>();

  constructor(numbering: XmlElement | undefined) {
    const levelOf = (element: XmlElement) => Number(element.attributes["w:ilvl"]);
    const definitions = new Map(
      childrenOf(numbering, "abstractNum").map((definition) => [definition.attributes["w:abstractNumId"], {
        levels: new Map(childrenOf(definition, "lvl").map((level) => [levelOf(level), level])),
        counts: [],
      }]),
    );
    for (const list of childrenOf(numbering, "num")) {
      const definition = definitions.get(valueOf(list, "abstractNumId"));
      const restarts = childrenOf(list, "lvlOverride").filter((override) => childOf(override, "startOverride"))
        .map((override) => [levelOf(override), Number(valueOf(override, "startOverride"))] as const);
      if (definition) this.#lists.set(list.attributes["w:numId"], { ...definition, restarts: new Map(restarts) });
    }
  }

  /** Counts one more entry of the list that a paragraph's `numPr` names, and gives its mark. A bullet has none. */
  next(reference: XmlElement | undefined): string | undefined {
    const list = reference && this.#lists.get(valueOf(reference, "numId"));
    const depth = Number(valueOf(reference, "ilvl") ?? 0);
    const level = list?.levels.get(depth);
    if (!list || !level || !(depth >= 0 && depth < LEVELS)) return undefined;
    const { levels, counts, restarts } = list;
    const firstOf = (depth: number) => Number(valueOf(levels.get(depth), "start") ?? 1);
    counts[depth] = restarts.get(depth) ?? (counts[depth] ?? firstOf(depth) - 1) + 1;
    counts.length = depth + 1;
    restarts.delete(depth);
    if (valueOf(level, "numFmt") === "bullet") return "";
    return (valueOf(level, "lvlText") ?? "").replace(/%([1-9])/g, (_, digit) => {
      const count = counts[digit - 1] ?? firstOf(digit - 1);
      const format = valueOf(levels.get(digit - 1), "numFmt") ?? "";
      return (Object.hasOwn(FORMATS, format) ? FORMATS[format]!(count) : undefined) ?? String(count);
    });
  }
}
