import { ShirabeError } from "../base/mod.ts";
import { itemNamed, ITEMS } from "../course/mod.ts";
import type { Layout } from "./layout/layout.ts";

/** How pages are read. Plain data, so that it reaches the workers. */
export interface Settings {
  /**
   * The methods that vote, by name.
   * @default every method that adds to the result
   */
  methods?: readonly string[];
  /** The user's headings, each with the item that it means, or `extra`: `{ 授業の骨子: "overview" }`. */
  headings?: Record<string, string>;
  /** The user's own items, each with its headings: `{ officeHours: ["オフィスアワー"] }`. */
  items?: Record<string, readonly string[]>;
  /** The institution of every course, whatever its page says. */
  institution?: string;
  /** For pages that state no department. */
  department?: string;
  /** For pages that state no year. */
  academicYear?: number;
  /** The items that the folders under the input are named after, outermost first; `-` skips a level. */
  folders?: readonly string[];
  /** Layouts learned earlier, used instead of learning them from the input. */
  layouts?: readonly Layout[];
}

/** The items that can be given, by an option or a folder's name. */
export const GIVEN_ITEMS = ["institution", "academicYear", "department"] as const;

const RESERVED = ["id", "source", "extra", "evidence", "field", "classification", "recordVersion", "none"];

/** Refuses settings that would otherwise be ignored or misread. */
export function checkSettings({ headings = {}, items = {}, folders = [], academicYear }: Settings): void {
  const refuse = (what: string, cause: string) => {
    throw new ShirabeError(`Cannot use ${what}: ${cause}`);
  };
  for (const [key, own] of Object.entries(items)) {
    if (itemNamed(key) || RESERVED.includes(key) || key in {}) {
      refuse(`the item "${key}"`, "the record already has that key");
    }
    if (!Array.isArray(own) || !own.length || own.some((heading) => typeof heading !== "string")) {
      refuse(`the item "${key}"`, "it needs a list of headings");
    }
  }
  const targets = [...ITEMS.filter((item) => item.read).map((item) => item.key), ...Object.keys(items), "extra"];
  for (const [heading, key] of Object.entries(headings)) {
    if (!targets.includes(key)) refuse(`the heading "${heading}"`, `"${key}" is none of ${targets.join(", ")}`);
  }
  for (const key of folders) {
    if (![...GIVEN_ITEMS, "-"].includes(key)) {
      refuse(`folders named by "${key}"`, `give ${GIVEN_ITEMS.join(", ")} or -`);
    }
  }
  if (academicYear !== undefined && !(Number.isInteger(academicYear) && academicYear >= 1900 && academicYear < 2200)) {
    refuse(`the year "${academicYear}"`, "give a western year, such as 2026");
  }
}
