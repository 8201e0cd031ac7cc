import { LIMITS } from "../../base/mod.ts";
import { decodeText } from "../../text/mod.ts";
import { readHtml } from "../html/read_html.ts";
import type { Page } from "../page.ts";
import { readText } from "../read_text.ts";
import type { Format } from "./format.ts";

/** Reads text that may be HTML or plain: a page saved as `.txt` or with no extension is often HTML. */
export function readString(content: string, origin: Pick<Page, "id" | "source">): Page {
  const isHtml = /<(?:!doctype|html|body|table|div|dl|h[1-6]|p)[\s>]/i.test(content.slice(0, 4096));
  return (isHtml ? readHtml : readText)(content, origin);
}

export const text: Format = {
  extensions: [".txt", ".text"],
  maxBytes: LIMITS.pageBytes,
  read: (bytes, origin) => [readString(decodeText(bytes), origin)],
};
