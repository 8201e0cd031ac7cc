import { cannot } from "../base/mod.ts";
import type { Input, Page } from "../page/mod.ts";
import { amountOfCourses } from "./courses/amount_of_courses.ts";
import { compareCourses, type CourseChange } from "./courses/compare_courses.ts";
import { coursesIn, pagesOf } from "./courses/courses_in.ts";
import { type ItemChange, itemChanges } from "./courses/item_changes.ts";
import { redesignOf } from "./courses/redesign_of.ts";
import { alignLines } from "./diff/align_lines.ts";
import { amountOf, type Change } from "./diff/change.ts";
import { differencePage } from "./diff/difference_page.ts";
import { changesOf, type Difference, differenceOf } from "./diff/find_changes.ts";
import { Ignore } from "./diff/ignore.ts";
import { readTree, type Tree } from "./diff/read_tree.ts";
import { regionFinder } from "./diff/region.ts";
import { textKey } from "./diff/text_key.ts";
import type { Filter } from "./filter.ts";

/** What changed between two versions of a page. */
export interface PageComparison {
  /** Whether enough changed to pass the filter. */
  changed: boolean;
  /** The changes of the kinds that count, in page order. */
  changes: Change[];
  /** For a syllabus, what changed by item. */
  items?: ItemChange[];
  /** For a file of several syllabi, what changed by course. */
  courses?: CourseChange[];
  /** The page is a syllabus whose markup was redone. With no `items`, its content is the same. */
  redesigned?: boolean;
}

/** A comparison, with what makes its difference page from the same alignment. `note` is shown above the page. */
export interface ComparedPages {
  comparison: PageComparison;
  html(note?: string): string;
}

const UNRELATED = { lines: 2000, share: 0.05 } as const;

function titleChanges([{ title: before }, { title: after }]: readonly [Tree, Tree]): Change[] {
  if (textKey(before) === textKey(after)) return [];
  return [{ kind: "text", ...before && { before }, ...after && { after }, context: "<title>", at: "/html/head/title" }];
}

/** Long pages with hardly a line in common are not two versions of any syllabi, and are slow to search for some. */
function areUnrelated(differences: readonly Difference[]): boolean {
  const same = differences.filter(({ before, after, edits }) => before.length && after.length && !edits.length);
  return differences.length > UNRELATED.lines && same.length < UNRELATED.share * differences.length;
}

type File = { input: Input; pages: Page[] };

async function byItem(files: readonly [File, File], filter: Filter): Promise<Partial<PageComparison>> {
  const before = await coursesIn(files[0].input, files[0].pages);
  const after = before.length ? await coursesIn(files[1].input, files[1].pages) : [];
  const ignore = new Ignore(filter.ignore);
  if (before.length > 1 || after.length > 1) {
    return { courses: (await compareCourses([before, after], { items: filter.items, ignore })).courses };
  }
  if (!before[0] || !after[0]) {
    if (!filter.items) return {};
    throw cannot("compare the items of", files[before[0] ? 1 : 0].input.location, "it is not recognised as a syllabus");
  }
  const redesigned = redesignOf(files.map(({ pages }) => pages));
  const items = itemChanges([before[0], after[0]], { ignore, redesigned });
  return { items: items.filter(({ item }) => filter.items?.includes(item) ?? true), redesigned: !!redesigned };
}

/** Compares two versions of a page or a document, under a checked filter. */
export async function comparePages(inputs: readonly [Input, Input], filter: Filter = {}): Promise<ComparedPages> {
  const { kinds, least = 0, region, items } = filter;
  const options = { ignore: new Ignore(filter.ignore), findRegion: region ? await regionFinder(region) : undefined };
  async function read(input: Input) {
    try {
      const pages = await pagesOf(input);
      return { input, pages, ...readTree(pages, options) };
    } catch (error) {
      throw cannot("read", input.location, error);
    }
  }
  const trees = [await read(inputs[0]), await read(inputs[1])] as const;
  const differences = alignLines(trees[0].lines, trees[1].lines).map(differenceOf);
  const changes = [...titleChanges(trees), ...changesOf(differences)].filter(({ kind }) =>
    kinds?.includes(kind) ?? true
  );

  // Items are read from the whole page, so they would tell of changes that a region or a kind leaves out.
  const wantsItems = items || !region && (kinds?.includes("text") ?? true) && !areUnrelated(differences);
  const syllabus = changes.length && wantsItems ? await byItem(trees, filter) : {};
  const amount = items
    ? amountOfCourses(syllabus.courses ?? [{ status: "changed", items: syllabus.items ?? [] }])
    : amountOf(changes);
  const hasAny = !!(items ? syllabus.courses ?? syllabus.items : changes)?.length;
  return {
    comparison: { changed: hasAny && amount >= least, changes, ...syllabus },
    html: differencePage(differences, trees),
  };
}
