import { itemNamed } from "../course/mod.ts";
import type { Findings } from "./assemble.ts";
import { GIVEN_ITEMS, type Settings } from "./settings.ts";

/**
 * Adds what the options and the folders' names say. A given institution replaces the page's, so that one university
 * is never split by its spellings; a given year or department only fills a gap.
 */
export function addGivenValues(
  { values, evidence }: Findings,
  pageId: string,
  settings: Settings,
): void {
  for (const key of GIVEN_ITEMS) {
    const folder = settings.folders && pageId.split("/").slice(0, -1)[settings.folders.indexOf(key)]?.normalize();
    const fromFolder = folder && key === "academicYear" ? itemNamed(key)!.read!(folder, "")?.academicYear : folder;
    const value = settings[key] ?? fromFolder;
    if (!value || key !== "institution" && key in values) continue;
    values[key] = value;
    evidence[key] = { at: "", method: settings[key] ? "option" : "folder", confidence: 1 };
  }
}
