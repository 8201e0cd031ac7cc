import { LIMITS, ShirabeError } from "../../base/mod.ts";
import type { Format } from "./format.ts";

export const pdf: Format = {
  extensions: [".pdf"],
  maxBytes: LIMITS.documentBytes,
  read() {
    throw new ShirabeError("reading PDFs is not built yet");
  },
};
