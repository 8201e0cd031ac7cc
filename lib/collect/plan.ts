import { ShirabeError } from "../base/mod.ts";
import { siteOf, userUrl } from "../web/mod.ts";
import { expandPattern, isPattern } from "./expand_pattern.ts";

/** What to collect, besides the starting URLs. */
export interface PlanOptions {
  /** Pages to fetch without following their links. */
  list?: readonly string[];
  /** Course codes for the `{code}` of a URL pattern. */
  codes?: readonly string[];
  /** Further hosts that count as the site. */
  hosts?: readonly string[];
  /** Follow only links whose URL contains one of these. */
  only?: readonly string[];
  /** Follow no link whose URL contains one of these. */
  skip?: readonly string[];
  /** Run each page's scripts in an installed Chromium, and save what they build. @default false */
  render?: boolean;
  /** Save every page, not only those recognised as syllabi. @default false */
  all?: boolean;
}

/** A crawl as plain data. A collection keeps its last one, so that it can be resumed, refreshed and watched. */
export interface Plan extends Required<Omit<PlanOptions, "codes">> {
  /** Pages and sitemaps whose links are followed. */
  starts: readonly string[];
  /** What the patterns stand for. Many of these may not exist. */
  guesses: readonly string[];
}

/** The plan for some URLs and patterns; with none, the earlier plan with any options that are given. */
export function planOf(urls: readonly string[], options: PlanOptions, earlier?: Plan): Plan {
  const { list = [], codes = [] } = options;
  if (codes.length && !urls.some((url) => /\{\s*code\s*\}/.test(url))) {
    throw new ShirabeError("Cannot use the course codes: no URL has a {code} for them to stand in");
  }
  const base = urls.length || list.length
    ? {
      starts: urls.filter((url) => !isPattern(url)).map(userUrl),
      guesses: urls.filter(isPattern).flatMap((pattern) => expandPattern(pattern, codes)).map(userUrl),
      list: list.map(userUrl),
      ...{ hosts: [], only: [], skip: [], render: false, all: false },
    }
    : earlier;
  if (!base) throw new ShirabeError("Cannot collect: give a URL to start from");
  const { only = base.only, skip = base.skip, render = base.render, all = base.all } = options;
  const hosts = options.hosts?.map((host) => siteOf(userUrl(host.includes("://") ? host : `https://${host}`)));
  return { ...base, hosts: hosts ?? base.hosts, only, skip, render, all };
}
