import { readFile, ShirabeError, writeAtomically } from "../../base/mod.ts";
import { parseJson } from "../../course/mod.ts";
import { decodeText } from "../../text/mod.ts";
import type { Layout } from "./layout.ts";

const FORMAT = "shirabe-layouts";
const VERSION = 1;

/** Saves learned layouts, so that a later run, or a single page, is read with them. */
export function saveLayouts(layouts: readonly Layout[], path: string): Promise<void> {
  return writeAtomically(path, JSON.stringify({ format: FORMAT, version: VERSION, layouts }, null, 1) + "\n");
}

export function readLayouts(path: string): Promise<Layout[]> {
  return readFile(path, (bytes) => {
    const { format, version, layouts } = (parseJson(decodeText(bytes), "it") ?? {}) as Record<string, unknown>;
    if (format === FORMAT && Number(version) > VERSION) {
      throw new ShirabeError(`it has version ${version}, which needs a newer Shirabe`);
    }
    const isLayout = (layout: Layout) =>
      Array.isArray(layout?.fingerprint) && Array.isArray(layout.headings) && layout.learned;
    if (format !== FORMAT || !Array.isArray(layouts) || !layouts.every(isLayout)) {
      throw new ShirabeError("it is not a file of layouts");
    }
    return layouts;
  });
}
