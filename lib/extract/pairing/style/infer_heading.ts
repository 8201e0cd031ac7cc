import { Cue, type Page } from "../../../page/mod.ts";
import { marksOf } from "../../headings/heading_form.ts";
import type { Lexicon } from "../../headings/lexicon.ts";
import { HEADING_ENDING } from "../../headings/vocabulary.ts";
import { isBracketed, isProse, type Token } from "../token.ts";
import { headingLevel, LONGEST_HEADING, MOST_HEADING_LINES, newHeading, ownBox } from "../tokenize.ts";
import { isRowLabel, labelsNumbers, type Styles } from "./styles.ts";

interface Context {
  readonly styles: Styles;
  readonly page: Page;
  readonly lexicon: Lexicon;
  readonly constants: ReadonlySet<string> | undefined;
}

const isTagged = ({ block }: Token) => !!(block.cues & Cue.Label) || headingLevel(block.box) > 0;

function mayBeHeading(token: Token): boolean {
  const { look, text, block } = token;
  return !!look && text === block.text && (text.length <= LONGEST_HEADING || isBracketed(text)) &&
    !(block.cues & Cue.Value) &&
    (!(block.cues & Cue.Link) || isTagged(token));
}

function isStyledLikeHeadings(token: Token, { styles, page }: Context): boolean {
  const usage = styles.ofLook(token);
  if (isTagged(token) && usage.likeTheirValue <= Math.max(1, usage.headings / 2)) return true;
  if (!usage.isForHeadings) return false;
  // In plain text, every line is styled alike unless it has a mark or a cue.
  const { leadLook, box } = token.block;
  return page.structure !== "flat" || /^[^1・(（*-]+$/.test(marksOf(token.text)) || !!leadLook || !!box.look;
}

/** In plain text whose headings are bare lines, only its wording can give an unlisted one away. */
function isBareHeading(token: Token, { styles, page, lexicon }: Context): boolean {
  const { text } = token;
  if (page.structure !== "flat" || styles.ofLook(token).headings < 4) return false;
  if (text.length > 24 || /[\d０-９\s、]|^[・-]/.test(text)) return false;
  const { meaning, main } = lexicon.read(text);
  const isRemark = /^(?:受講|履修|学生|教員|授業|その他).*(?:こと|もの|について|事項)$/.test(main);
  return meaning.role === "other" ||
    HEADING_ENDING.test(main) && (meaning.role === "item" || isRemark || /区分$|有無$/.test(main));
}

/** The tokens of a heading that starts at `index`: the lines of one cell make one heading. */
function linesOf(tokens: readonly Token[], index: number, { mayDiffer }: { mayDiffer: boolean }): Token[] {
  const token = tokens[index]!;
  const holder = token.block.box.cell?.box ?? token.block.box;
  const count = holder.end - holder.start;
  if (holder.start !== token.at || count > MOST_HEADING_LINES) return [token];
  const lines = tokens.slice(index, index + count);
  const styleOf = (line: Token) => line.look + (/^[【［《〔]/.test(token.text) ? marksOf(line.text) : "");
  const isOne = lines.every((line, k) => line.at === token.at + k && (mayDiffer || styleOf(line) === styleOf(token)));
  return isOne ? lines : [token];
}

/** The heading that the page's style makes of an unlisted line, and how many tokens it takes up. */
export function inferHeading(
  tokens: readonly Token[],
  index: number,
  context: Context,
): { token: Token; lines: number } | undefined {
  const token = tokens[index]!;
  if (!mayBeHeading(token)) return undefined;
  const { styles, page, lexicon, constants } = context;
  const { block } = token;
  const column = styles.ofColumn(token);
  const isInHeadingColumn = column.isForHeadings && column.headings >= column.all / 2;
  const isSetApart = isInHeadingColumn || isStyledLikeHeadings(token, context) || constants?.has(token.text);
  if (!isSetApart || isRowLabel(token.text) || labelsNumbers(block, page.blocks)) {
    if (!isBareHeading(token, context)) return undefined;
    return { token: { ...token, heading: newHeading(block, lexicon.read(token.text), undefined) }, lines: 1 };
  }
  const lines = linesOf(tokens, index, { mayDiffer: isInHeadingColumn || isTagged(token) });
  const text = lines.map((line) => line.text).join("\n");
  const isShortLabel = block.cues & Cue.Label && text.length < 80;
  if (text.length > LONGEST_HEADING && !isBracketed(text) || isProse(text) && !isShortLabel) return undefined;
  const heading = newHeading(block, lexicon.read(text), ownBox(block, token.at, lines.length));
  return { token: { ...token, text, look: token.look + marksOf(text), heading }, lines: lines.length };
}
