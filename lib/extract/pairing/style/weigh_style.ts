import type { Page } from "../../../page/mod.ts";
import type { Lexicon } from "../../headings/lexicon.ts";
import { mainItem, namesLongItem } from "../../headings/meaning.ts";
import { Rank, type Token } from "../token.ts";
import { inferHeading } from "./infer_heading.ts";
import { standsAsHeading } from "./stands_as_heading.ts";
import { Styles } from "./styles.ts";

/** A plain line between two styled headings, the first of which names a fact, is that fact. */
function isLoneValue({ heading, look, block }: Token, before: Token | undefined, after: Token | undefined): boolean {
  const named = before?.heading;
  if (!named || named.isInline || named.rank > Rank.Styled || !after?.heading || before.look === look) return false;
  const isPlain = !block.cues && !block.leadLook && !block.box.look && (!heading || heading.rank === Rank.Plain);
  return isPlain && after.look !== look && !!mainItem(named.wording.meaning, 0) &&
    !namesLongItem(named.wording.meaning);
}

/**
 * Corrects the wording's verdict by the page's own style. Text styled like the known headings is a heading, whatever it
 * says; and a listed word styled like the values (the course title 教育評価) is a value.
 */
export function weighStyle(
  tokens: Token[],
  { page, lexicon, constants }: { page: Page; lexicon: Lexicon; constants?: ReadonlySet<string> },
): Token[] {
  const context = { styles: new Styles(tokens), page, lexicon, constants };
  const weighed: Token[] = [];
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i]!;
    if (isLoneValue(token, weighed.at(-1), tokens[i + 1])) {
      token.heading = undefined;
      weighed.push(token);
    } else if (token.heading) {
      if (!standsAsHeading(token, [weighed.at(-1), tokens[i + 1]], context)) token.heading = undefined;
      weighed.push(token);
    } else {
      const inferred = inferHeading(tokens, i, context);
      weighed.push(inferred?.token ?? token);
      if (inferred) i += inferred.lines - 1;
    }
  }
  return weighed;
}
