import { KeywordScheme } from "./keywords/keyword_scheme.ts";
import type { Scheme } from "./scheme.ts";
import { cs2023Keywords, fieldKeywords } from "./vocabulary/mod.ts";

export function builtInScheme(name: "fields" | "cs2023"): Promise<Scheme> {
  return Promise.resolve(new KeywordScheme(name, name === "fields" ? fieldKeywords() : cs2023Keywords()));
}
