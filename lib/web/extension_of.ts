import { extname } from "node:path/posix";
import type { Reply } from "./reply.ts";

const BY_TYPE = new Map([
  ["text/html", ".html"],
  ["application/xhtml+xml", ".html"],
  ["text/csv", ".csv"],
  ["application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", ".xlsx"],
  ["application/vnd.openxmlformats-officedocument.wordprocessingml.document", ".docx"],
]);
const DOCUMENT = /^\.(?:txt|md|csv|tsv|xlsx|docx|zip|mht|mhtml|xml|gz|json)$/;

/** The file extension that suits a reply. `view.php` may be a PDF, and `a.pdf` an error page. */
export function extensionOf({ url, headers, bytes }: Pick<Reply, "url" | "headers" | "bytes">): string {
  const opening = new TextDecoder("latin1").decode(bytes.subarray(0, 1024));
  if (/^\s*%PDF-/.test(opening)) return ".pdf";
  if (/<(?:!doctype html|html|body|frameset)[\s>]/i.test(opening)) return ".html";
  const type = headers.get("content-type")?.split(";")[0]?.trim().toLowerCase() ?? "";
  const name = headers.get("content-disposition")?.match(/filename\*?="?([^";]+)/i)?.[1] ?? new URL(url).pathname;
  const own = extname(name).toLowerCase();
  if (BY_TYPE.has(type)) return BY_TYPE.get(type)!;
  if (DOCUMENT.test(own)) return own;
  if (type.endsWith("xml") && !type.startsWith("image/")) return ".xml";
  return !type || type.startsWith("text/") ? ".txt" : ".bin";
}
