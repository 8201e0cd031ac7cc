import { cannot } from "../base/mod.ts";
import { ITEMS } from "../course/mod.ts";
import { squeeze } from "../text/mod.ts";
import { CHANGE_KINDS, type ChangeKind } from "./diff/change.ts";
import { Ignore } from "./diff/ignore.ts";
import { regionFinder } from "./diff/region.ts";

/** What counts as a change. */
export interface Filter {
  /** @default every kind */
  kinds?: readonly ChangeKind[];
  /** The least amount: characters deleted and inserted, and 1 for each change that is not of text. @default 1 */
  least?: number;
  /** The part of the page to compare: an XPath, or a selector such as `#main table.plan`. @default the whole page */
  region?: string;
  /** Text whose lines are left out, or `/patterns/` whose matches are. */
  ignore?: readonly string[];
  /** Only these syllabus items count, each by its key or its name: `credits`, `担当教員`. */
  items?: readonly string[];
}

const COMPARED = ITEMS.filter(({ kind }) => kind !== "derived");

function itemKeyOf(name: string): string {
  const item = COMPARED.find(({ key, names }) => [key, names.ja, names.en].map(squeeze).includes(squeeze(name)));
  if (!item) throw cannot("use the item", name, `it is none of ${COMPARED.map(({ key }) => key).join(", ")}`);
  return item.key;
}

/** The filter with its items as keys and without empty parts. Throws for one that could never match. */
export async function checkedFilter({ kinds, least, region, ignore, items }: Filter): Promise<Filter> {
  const unknown = kinds?.find((kind) => !CHANGE_KINDS.includes(kind));
  if (unknown !== undefined) throw cannot("use the kind", unknown, `it is none of ${CHANGE_KINDS.join(", ")}`);
  if (least !== undefined && !(least >= 0)) throw cannot("use the least amount", `${least}`, "give 0 or more");
  if (region) await regionFinder(region);
  new Ignore(ignore);
  return {
    ...kinds?.length && { kinds },
    ...least && { least },
    ...region && { region },
    ...ignore?.length && { ignore },
    ...items?.length && { items: items.map(itemKeyOf) },
  };
}

/** Refuses the parts of a filter that mean nothing where whole sites are compared by course. */
export function checkCourseFilter({ kinds, region }: Filter): void {
  const part = kinds?.join() || region;
  if (part) {
    throw cannot("filter by", part, "folders and sites are compared by course; filter by items or ignored text");
  }
}
