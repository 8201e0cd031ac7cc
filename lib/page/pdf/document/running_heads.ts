import { tally } from "../../../base/mod.ts";
import type { Line } from "../layout/content.ts";
import type { PrintedPage } from "../layout/lay_out.ts";
import { bandsOf, heightOf } from "../rect.ts";

/** Running heads stand within this share of the page's height from its top or foot, on at most two lines. */
const MARGIN = 0.11;
const MOST_LINES = 2;
/** Where a browser prints its own header and footer. */
const OUTER_MARGIN = 0.04;
/** A head is repeated on this share of the pages near it. */
const [NEARBY_PAGES, REPEATED_SHARE] = [4, 0.4];

const PAGE_NUMBER =
  /^[-–—―－‐(（[\s]*(?:p\.?|page)?\s*(?:[\d０-９]{1,4}|[ivx]{1,5})(?:\s*(?:[/／]|of)\s*[\d０-９]{1,4})?\s*(?:ページ|頁)?[-–—―－‐)）\]\s]*$/i;
/** When and from where it was printed. */
const PRINT_STAMP = /^(?:https?|file|about):|^\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}(?:,? +\d{1,2}:\d\d.{0,6})?$/;

/** The lines in a page's margins, outermost first. */
function marginsOf({ parts, bounds }: PrintedPage): Line[][][] {
  const bands = bandsOf(parts);
  const depth = bounds.bottom * MARGIN;
  return [bands, bands.toReversed()].map((inwards, side) => {
    const margin: Line[][] = [];
    let setOff = 0;
    for (const [i, band] of inwards.slice(0, MOST_LINES).entries()) {
      const isInMargin = side ? band.top > bounds.bottom - depth : band.bottom < depth;
      if (!isInMargin || band.members.some((part) => part.kind !== "line")) break;
      margin.push(band.members as Line[]);
      const next = inwards[i + 1];
      const gap = !next ? Infinity : side ? band.top - next.bottom : next.top - band.bottom;
      if (gap > heightOf(band) * 0.5) setOff = margin.length;
    }
    return margin.slice(0, setOff);
  });
}

/** Equal for lines that differ at most in a page number at one end. */
function keyOf(line: Line, page: number): string[] {
  const place = Math.round(line.top / 3);
  const numbered = line.text.replace(/^\d+|\d+(?=(?:\s*\/\s*\d+)?\W*$)/, (number) => `#${Number(number) - page}`);
  return [...new Set([line.text, numbered])].map((text) => `${place} ${text}`);
}

/**
 * Takes running heads, running feet and page numbers off the pages. Returns those of each page that may say something
 * about its course. `isOpening` tells whether a course starts on a page: what stands only on those is part of its form.
 */
export function takeRunningHeads(pages: readonly PrintedPage[]): Line[][] {
  const margins = pages.map(marginsOf);
  const keys = margins.map((sides, i) => new Set(sides.flat(2).flatMap((line) => keyOf(line, i))));
  return pages.map((page, index) => {
    const nearby = keys.slice(Math.max(0, index - NEARBY_PAGES), index + NEARBY_PAGES + 1);
    const counts = new Map<string, number>();
    for (const own of nearby) for (const key of own) tally(counts, key);
    const isRepeated = (line: Line) =>
      keyOf(line, index).some((key) => counts.get(key)! >= Math.max(2, nearby.length * REPEATED_SHARE));
    const isStamp = (line: Line) => PAGE_NUMBER.test(line.text) || PRINT_STAMP.test(line.text);
    const isOutermost = ({ top, bottom }: Line) =>
      bottom < page.bounds.bottom * OUTER_MARGIN || top > page.bounds.bottom * (1 - OUTER_MARGIN);
    const taken: Line[] = [];
    for (const side of margins[index]!) {
      for (const [depth, band] of side.entries()) {
        const isRunning = band.every((line) => isRepeated(line) || !depth && isStamp(line)) ||
          band.some((line) =>
            isStamp(line) && (isOutermost(line) || !depth && isRepeated(line) && /\D/.test(line.text))
          );
        if (!isRunning) break;
        taken.push(...band);
      }
    }
    page.parts = page.parts.filter((part) => !taken.includes(part as Line));
    return taken.filter((line) => !isStamp(line));
  });
}
