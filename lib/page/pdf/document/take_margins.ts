import type { Line } from "../layout/content.ts";
import type { PrintedPage } from "../layout/lay_out.ts";
import { bandsOf, type Group, heightOf, type Rect } from "../rect.ts";

/** Shares of the page's height, from its top or foot. */
const MARGIN = {
  /** Where running heads may stand. */
  widest: 0.11,
  /** Where a form's own text seldom does. */
  outer: 0.07,
  /** Where a browser prints its header and footer. */
  edge: 0.04,
} as const;
const MOST_LINES = 2;
/** A running head is repeated on this share of the pages near it. */
const NEARBY_PAGES = 4;
const REPEATED_SHARE = 0.4;

const PAGE_NUMBER =
  /^[-–—―－‐(（[]? ?(?:p\.?|page)? ?(?:[\d０-９]{1,4}|[ivx]{1,5})(?: ?(?:[/／]|of) ?[\d０-９]{1,4})? ?(?:ページ|頁)? ?[-–—―－‐)）\]]?$/i;
/** When it was written or printed, and from where. */
const PRINT_STAMP =
  /^(?:https?|file|about):|^\d{4} ?年 ?\d+ ?月 ?\d+ ?日 ?(?:版|現在|更新|作成|出力)?$|^\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}(?:,? \d{1,2}:\d\d.{0,6})?$/;

/** What stood in a page's margins, without page numbers, dates and addresses. */
export interface Margins {
  head: Line[];
  foot: Line[];
  /** A browser's header: the title of the page that it printed. */
  title: string;
}

const isStamp = ({ text }: Line) => [PAGE_NUMBER, PRINT_STAMP].some((stamp) => stamp.test(text.replace(/\s+/g, " ")));
/** How far in from the top or foot something reaches, as a share of the page. */
const depthOf = ({ top, bottom }: Rect, page: Rect) => Math.min(bottom, page.bottom - top) / page.bottom;

/** The rows of lines that are set off at a page's top, and those at its foot, outermost first. */
function marginalRows({ parts, bounds }: PrintedPage): Group<Line>[][] {
  const bands = bandsOf(parts);
  return [bands, bands.toReversed()].map((inwards, side) => {
    let count = 0;
    for (const [i, band] of inwards.slice(0, MOST_LINES).entries()) {
      const depth = depthOf(band, bounds);
      const isOnSide = band.top < bounds.bottom / 2 === !side;
      if (!isOnSide || depth > MARGIN.widest || band.members.some((part) => part.kind !== "line")) break;
      const next = inwards[i + 1];
      const gap = !next ? Infinity : side ? band.top - next.bottom : next.top - band.bottom;
      if (gap > heightOf(band) * (depth < MARGIN.edge ? 0 : depth < MARGIN.outer ? 0.4 : 1)) count = i + 1;
    }
    return inwards.slice(0, count) as Group<Line>[];
  });
}

/** Whether two lines stand at one height, and differ at most in a number that counts the pages. */
function areRepeats(a: Line, b: Line): boolean {
  const counted = ({ text, page }: Line) =>
    text.replace(
      /^\d{1,4}(?!\d)|(?<!\d)\d{1,4}(?=(?: ?\/ ?\d{1,4})?\D{0,4}$)/,
      (number) => `#${Number(number) - page}`,
    );
  return Math.abs(a.top - b.top) < a.size / 3 && (a.text === b.text || counted(a) === counted(b));
}

/** Takes running heads, running feet and page numbers off the pages, and returns them. */
export function takeMargins(pages: readonly PrintedPage[]): Margins[] {
  const rows = pages.map(marginalRows);
  const lines = rows.map((sides) => sides.flat().flatMap(({ members }) => members));
  return pages.map((page, index) => {
    const nearby = lines.slice(Math.max(0, index - NEARBY_PAGES), index + NEARBY_PAGES + 1);
    const isRunning = (line: Line) => {
      const repeats = nearby.flatMap((own) => own.find((other) => areRepeats(line, other)) ?? []);
      // What recurs on every other page may be a heading of a two-page form, unless it is well out in the margin.
      const isOnNextPage = repeats.some((other) => Math.abs(other.page - line.page) === 1);
      return repeats.length >= Math.max(2, nearby.length * REPEATED_SHARE) &&
        (isOnNextPage || depthOf(line, page.bounds) < MARGIN.outer);
    };
    const isBrowsers = (row: Group<Line>) => depthOf(row, page.bounds) < MARGIN.edge && row.members.some(isStamp);
    const isPageNumber = (line: Line) =>
      isStamp(line) && (/\D/.test(line.text) || depthOf(line, page.bounds) < MARGIN.outer);
    const [head, foot] = rows[index]!.map((side) => {
      const end = side.findIndex((row) =>
        !isBrowsers(row) && !row.members.every((line) => isRunning(line) || isPageNumber(line)) &&
        !row.members.some((line) => isStamp(line) && isRunning(line) && depthOf(line, page.bounds) < MARGIN.outer)
      );
      return end < 0 ? side : side.slice(0, end);
    }) as [Group<Line>[], Group<Line>[]];
    const taken = new Set<Rect>([...head, ...foot].flatMap(({ members }) => members));
    page.parts = page.parts.filter((part) => !taken.has(part));
    const wordsOf = (own: Group<Line>[]) => own.flatMap(({ members }) => members).filter((line) => !isStamp(line));
    return {
      head: wordsOf(head.filter((row) => !isBrowsers(row))),
      foot: wordsOf(foot.filter((row) => !isBrowsers(row))),
      title: wordsOf(head.filter(isBrowsers)).map(({ text }) => text).join(" "),
    };
  });
}
