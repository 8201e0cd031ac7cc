import { ShirabeError } from "../../base/mod.ts";
import type { Page } from "../page.ts";
import { PageBuilder } from "../page_builder.ts";
import { ContentWriter, placeOf } from "./document/content_writer.ts";
import { type ArrangedPage, courseOpenings } from "./document/course_openings.ts";
import { joinContent } from "./document/join_content.ts";
import { takeMargins } from "./document/take_margins.ts";
import { isContents } from "./document/is_contents.ts";
import { Styles } from "./document/styles.ts";
import { dropOverprints } from "./ink/drop_overprints.ts";
import { markUnreadable, UNREADABLE } from "./ink/mark_unreadable.ts";
import { PdfFile } from "./ink/pdf_file.ts";
import { turnUpright } from "./ink/turn_upright.ts";
import { arrange } from "./layout/arrange.ts";
import { type Content, type Line, linesIn } from "./layout/content.ts";
import { layOut, type PrintedPage } from "./layout/lay_out.ts";
import { boundsOf, runsOf } from "./rect.ts";

/** The share of the characters that may have no Unicode mapping, as a formula's symbols often have none. */
const MOST_UNREADABLE = 0.05;
/** Fewer characters a page than this are only stamps on a scan. */
const FEWEST_CHARACTERS = 10;
/** A page ends early if this share of its height is left empty. */
const EMPTY_FOOT = 0.15;
const STATES_FACT = /年度|学[部科群類]|研究科|専攻|Faculty|Department|School of/;

function refuseIllegible(lines: readonly Line[], pageCount: number): void {
  const text = lines.map((line) => line.text).join("");
  if (text.length < FEWEST_CHARACTERS * pageCount) {
    throw new ShirabeError("it has no text layer (it is a scan, or its letters are drawings); run OCR on it first");
  }
  if (text.split(UNREADABLE).length - 1 > text.length * MOST_UNREADABLE) {
    throw new ShirabeError("its text is unreadable (its fonts have no Unicode mapping); run OCR on it first");
  }
}

function arrangePage({ parts, bounds }: PrintedPage): ArrangedPage {
  const text = boundsOf(parts);
  return {
    content: arrange(parts, Math.max(text.right, bounds.right - text.left)),
    endsEarly: text.bottom < bounds.bottom * (1 - EMPTY_FOOT) - Math.min(text.top, bounds.bottom * 0.08) ||
      !parts.length,
  };
}

/** Reads a PDF, whether one course or a booklet, into one page. Throws the cause alone if it cannot be read. */
export async function readPdf(bytes: Uint8Array, origin: Pick<Page, "id" | "source">): Promise<Page> {
  await using file = await PdfFile.open(bytes);
  const printed: PrintedPage[] = [];
  for (let number = 1; number <= file.pageCount; number++) {
    const ink = await file.inkOn(number);
    markUnreadable(ink.glyphs);
    printed.push(layOut(turnUpright({ ...ink, glyphs: dropOverprints(ink.glyphs) }), number));
  }
  const margins = takeMargins(printed);
  const lines = printed.flatMap(({ parts }) => linesIn(parts));
  refuseIllegible(lines, printed.length);

  const pages = printed.map(arrangePage);
  const openings = courseOpenings(pages);
  const isBooklet = openings.includes(true);
  const builder = new PageBuilder(placeOf({ page: 1 }));
  const writer = new ContentWriter(builder, new Styles(lines));
  for (const section of runsOf(pages.keys(), (_, index) => !openings[index])) {
    const first = section[0]!;
    const content: Content[] = [];
    for (const { content: own } of section.map((index) => pages[index]!)) {
      const isFrontMatter = isBooklet && !openings[first];
      if (!isFrontMatter || !isContents(own, pages.length)) joinContent(content, own);
    }
    // A running head is kept once for each course, since it may be the only place that gives the year or department.
    const { head, foot } = margins[first]!;
    const { facts = [], furniture = [] } = Object.groupBy(
      foot,
      ({ text }) => STATES_FACT.test(text) ? "facts" : "furniture",
    );
    builder.open("section", { place: placeOf({ page: first + 1 }) });
    writer.writeFurniture(furniture);
    writer.write([...head, ...facts, ...content]);
    builder.close();
  }
  const title = await file.title() || (isBooklet ? "" : margins[0]!.title);
  return builder.finish({ ...origin, title, structure: "markup" });
}
