import { dirname, extname } from "node:path";
import { html } from "../../page/formats/html.ts";
import { mhtml } from "../../page/formats/mhtml.ts";
import { formatOf, type Input } from "../../page/mod.ts";

const isWebPage = ({ id }: Input) => !extname(id) || [html, mhtml].some((format) => format === formatOf(id));

/** The web pages among some inputs, by host or by folder, the largest site first. Under `""` stand all of them. */
export function sitesOf(inputs: readonly Input[]): Map<string, Input[]> {
  const pages = inputs.filter(isWebPage);
  const sites = [...Map.groupBy(pages, ({ id, url }) => url && URL.parse(url)?.host || dirname(id))]
    .filter(([, own]) => own.length > 1 && own.length < pages.length)
    .sort(([, a], [, b]) => b.length - a.length);
  return new Map(pages.length ? [...sites, ["", pages]] : []);
}

/** So many entries, evenly spaced, so that they do not all come from one department. */
export function sampleOf<Entry>(all: readonly Entry[], count: number): Entry[] {
  return all.filter((_, at) => Math.floor(at * count / all.length) > Math.floor((at - 1) * count / all.length));
}
