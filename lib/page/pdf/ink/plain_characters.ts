/** Pairs of a look-alike and the character that was meant, where Unicode's normalisation gives none or an old form. */
const MEANT = new Map(
  [
    "⺃乚⺅亻⺉刂⺎兀⺏尣⺐尢⺒巳⺓幺⺔彑⺖忄⺘扌⺙攵⺛旡⺞歺⺟母⺠民⺡氵⺣灬⺤爫⺦丬⺨犭⺫罒⺭礻⺱罓⺲罒⺹耂⺾艹⻁虎",
    "⻂衤⻃覀⻄西⻆角⻌辶⻍辶⻏阝⻑長⻒镸⻖阝⻗雨⻘青⻝食⻟飠⻣骨⻤鬼⻨麦⻩黄⻫斉⻭歯⻯竜⻲亀⼾戸⾭青⿊黒",
    "‧・∕／‒–ʻ‘\u2329〈\u232a〉",
  ].join("").match(/../g)!.map((pair) => [pair[0]!, pair[1]!]),
);

/** Kangxi radicals, Latin ligatures, and the punctuation of vertical writing. */
const COMPATIBLE = /[\u2f00-\u2fdf\ufb00-\ufb06\ufe10-\ufe19\ufe30-\ufe48]/;
/** Symbol fonts such as Wingdings put their bullets in this private range. */
const SYMBOL = /[\uf020-\uf0ff]/;
const CHECK_BOXES: Record<string, string> = {
  "\uf06f": "□",
  "\uf0a8": "□",
  "\uf0a3": "□",
  "\uf0fe": "☑",
  "\uf052": "☑",
};
const SUSPECT =
  /[\t\n\r\xa0\xad\u02bb\u2000-\u200d\u2012\u2027\u2215\u2329\u232a\u2e80-\u2fdf\ufb00-\ufb06\ufe10-\ufe48\ufeff]/g;

function plain(character: string): string {
  if (MEANT.has(character)) return MEANT.get(character)!;
  if (COMPATIBLE.test(character)) {
    const normal = character.normalize("NFKC");
    return character >= "\ufe10" && /^[!-~]$/.test(normal)
      ? String.fromCharCode(normal.charCodeAt(0) + 0xfee0)
      : normal;
  }

  if (character === "\xad") return "-";
  if (character === "\u2003") return "\u3000";
  if (/[\u200b-\u200d\ufeff]/.test(character)) return "";
  return /\s/.test(character) ? " " : character;
}

/**
 * A glyph's text as it was typed. A font draws several characters with one glyph, and a PDF often names the wrong one of them.
 *
 * ```ts
 * import { strictEqual } from "node:assert";
 * strictEqual(plainCharacters("\u2f6c標と成\u2ed1、\ufb01eld Ⅱ"), "目標と成長、field Ⅱ");
 * ```
 */
export function plainCharacters(text: string): string {
  if (SYMBOL.test(text)) return CHECK_BOXES[text.at(-1)!] ?? "•";
  // One space may be given as every kind of white space at once.
  return text.length > 1 && !text.trim() ? " " : text.replace(SUSPECT, plain);
}
