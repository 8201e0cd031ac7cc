import { LIMITS } from "../../base/mod.ts";
import type { Format } from "./format.ts";

/** The older and the open formats are listed so that they are refused with advice, not passed over. */
export const word: Format = {
  extensions: [".docx", ".docm", ".doc", ".odt", ".rtf"],
  maxBytes: LIMITS.documentBytes,
  async *read(bytes, origin) {
    yield (await import("../word/read_word.ts")).readWord(bytes, origin);
  },
};
