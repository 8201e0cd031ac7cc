/** Collects 2,000 syllabi from among 2,000 other pages on loopback: `deno run -A tests/bench/collect.ts [SEED]`. */
import { collect } from "../../mod.ts";
import { campus, detours } from "../collect/campus.ts";
import { scratch } from "../scratch.ts";
import { serve } from "../web/site.ts";

for (const opaque of [false, true]) {
  const { pages, syllabusPaths } = campus({ syllabi: 2000, others: 2000, opaque, seed: Number(Deno.args[0] ?? 1) });
  await using site = serve(pages);
  using folder = scratch();
  const start = performance.now();
  const { syllabi, fetched } = await collect(site.url(), { out: folder.path, delay: 0 });
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const others = Object.keys(pages).length - syllabusPaths.size;
  console.log(
    `${
      opaque ? "URLs and links that say nothing" : "ordinary URLs and links"
    }: ${syllabi} of ${syllabusPaths.size} syllabi, ` +
      `${
        detours(site.paths(), syllabusPaths)
      } of ${others} other pages before the last; ${fetched} requests in ${seconds} s`,
  );
}
