import { LIMITS } from "../../base/mod.ts";
import type { Format } from "./format.ts";

export const pdf: Format = {
  extensions: [".pdf"],
  maxBytes: LIMITS.documentBytes,
  async *read(bytes, origin) {
    const { readPdf } = await import("../pdf/read_pdf.ts");
    yield await readPdf(bytes, origin);
  },
};
