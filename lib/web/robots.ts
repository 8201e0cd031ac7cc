import robotsParser from "robots-parser";

/** The name by which robots.txt addresses us. */
export const PRODUCT_TOKEN = "Shirabe";
/** RFC 9309 asks that at least 500 KiB be read. */
export const ROBOTS_BYTES = 512 * 1024;

/** What a site's robots.txt asks of us. */
export interface Robots {
  allows(url: URL): boolean;
  delayMs: number;
  sitemaps: string[];
}

/** RFC 9309 compares `%7E` and `~` as one, which the parser does not. */
function withPlainCharacters(text: string): string {
  return text.replace(/%[2-7][\da-f]/gi, (code) => /[\w.~-]/.test(decodeURI(code)) ? decodeURI(code) : code);
}

/** Reads the robots.txt of an origin. Empty text allows everything. */
export function parseRobots(text: string, origin: string): Robots {
  const parse = robotsParser as unknown as typeof robotsParser.default;
  const rules = parse(`${origin}/robots.txt`, withPlainCharacters(text));
  return {
    allows: ({ pathname, search }) =>
      pathname === "/robots.txt" ||
      rules.isAllowed(origin + withPlainCharacters(pathname + search), PRODUCT_TOKEN) === true,
    delayMs: 1000 * (rules.getCrawlDelay(PRODUCT_TOKEN) ?? 0),
    sitemaps: rules.getSitemaps(),
  };
}
