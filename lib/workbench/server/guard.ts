import { LIMITS, MEGABYTE } from "../../base/mod.ts";
import { Refusal } from "./refusal.ts";

/** A page at its limit still fits when JSON has escaped it. */
const BODY_BYTES = 2 * LIMITS.pageBytes;

/** A frame made from `srcdoc` inherits this, so it allows what inert pages need: inline styles and embedded pictures. */
const POLICY = "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline'; " +
  "img-src data:; form-action 'none'; base-uri 'none'; frame-ancestors 'none'";

/** The one page that a site's own window may keep a handle on, so that the bookmarklet can talk to it. */
export const RECEIVER_PATH = "/receive";

/** The headers that keep other sites from framing, embedding or holding on to a response. */
export function protectiveHeaders(path: string): Record<string, string> {
  return {
    "content-security-policy": POLICY,
    "cross-origin-opener-policy": path === RECEIVER_PATH ? "unsafe-none" : "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
  };
}

/** Refuses any other name, since a site can point a name of its own at loopback (DNS rebinding). */
export function checkHost({ headers }: Request): void {
  if (/^(?:127\.0\.0\.1|localhost)(?::\d+)?$/.test(headers.get("host") ?? "")) return;
  throw new Refusal({
    ja: "ワークベンチは 127.0.0.1 と localhost にだけ応答します。",
    en: "The workbench answers only at 127.0.0.1 and localhost.",
  }, 403);
}

/** Refuses a call that a browser makes for another origin, whatever secret it has. */
export function checkOrigin({ method, headers }: Request): void {
  const own = `http://${headers.get("host")}`;
  const isOwn = (headers.get("origin") ?? own) === own &&
    (headers.get("sec-fetch-site") ?? "same-origin") === "same-origin";
  if (isOwn && method === "POST") return;
  throw new Refusal({
    ja: "ワークベンチ自身のページからの POST だけを受け付けます。",
    en: "Only a POST from the workbench's own page is accepted.",
  }, 403);
}

export function checkSize({ headers }: Request): void {
  if (Number(headers.get("content-length") ?? Infinity) <= BODY_BYTES) return;
  const limit = `${BODY_BYTES / MEGABYTE} MB`;
  throw new Refusal({
    ja: `送れるのは、長さの分かる ${limit} 以下のデータです。`,
    en: `A request must state its length, and be no larger than ${limit}.`,
  }, 413);
}
