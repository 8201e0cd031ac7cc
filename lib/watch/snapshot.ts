import { createHash } from "node:crypto";
import type { Input } from "../page/mod.ts";
import { type ComparedPages, comparePages } from "./compare_pages.ts";
import { compareSites, type SiteComparison } from "./compare_sites.ts";
import type { Filter } from "./filter.ts";
import type { Snapshot, StoredPage } from "./watch.ts";

/** A page of a snapshot. `read` may be called again later, so that a large site need not be held in memory. */
export function storedPage(page: Omit<StoredPage, "sha256">): StoredPage {
  return { ...page, sha256: createHash("sha256").update(page.read()).digest("hex") };
}

export function inputOf({ url, name, read }: StoredPage): Input {
  const bytes = read();
  return { id: name, url, location: url, size: bytes.length, bytes };
}

/** The pages of one snapshot that the other does not have byte for byte. */
export function pagesOnlyIn(snapshot: Snapshot, other: Snapshot): StoredPage[] {
  const digests = new Set(other.map(({ sha256 }) => sha256));
  return snapshot.filter(({ sha256 }) => !digests.has(sha256));
}

/** Two versions of a watch compared. Only a page has a difference page. */
export type ComparedVersions = ComparedPages | { comparison: SiteComparison; html?: undefined };

export async function compareSnapshots(
  [before, after]: readonly [Snapshot, Snapshot],
  { site, ...filter }: Filter & { site?: string },
): Promise<ComparedVersions> {
  if (!site) return await comparePages([inputOf(before[0]!), inputOf(after[0]!)], filter);
  const listingOf = (pages: Snapshot) => ({ inputs: pages.map(inputOf), passedOver: [], failed: [] });
  const [gone, come] = [pagesOnlyIn(before, after), pagesOnlyIn(after, before)];
  const comparison = await compareSites([listingOf(gone), listingOf(come)], filter);
  return { comparison: { ...comparison, unchanged: comparison.unchanged + after.length - come.length } };
}
