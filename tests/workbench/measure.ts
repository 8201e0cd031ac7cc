// Times the workbench's answers on a large input, without changing it:
//   deno run -A tests/workbench/measure.ts FOLDER

import process from "node:process";
import { bench } from "./bench.ts";

await using workbench = await bench({}, { open: [], roots: Deno.args });
const { call } = workbench;

async function timed(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

const waits = [];
const reading = await timed(async () => {
  await call("open", { paths: Deno.args });
  for (let status; !status || status.done !== undefined; await new Promise((resolve) => setTimeout(resolve, 100))) {
    waits.push(await timed(async () => status = await call("status")));
  }
});
const opening = await workbench.opening();
const list = (query) => call("records", { opening, onlyCorrected: false, ...query });
const { rows, total } = await list();
const template = await call("draftTemplate", { opening, site: "" });
console.log(`${total} records read in ${reading} ms; the slowest answer meanwhile took ${Math.max(...waits)} ms`);

const works = {
  "a page of the table": (run) => list({ page: run + 1 }),
  "a search": () => list({ search: "物理" }),
  "sorting by title": () => list({ sort: "title" }),
  "values to check": () => call("doubts", { opening }),
  "a record with its page": (run) => call("record", { opening, id: rows[run].id }),
  "a template on 20 pages": () => call("tryTemplate", { opening, template, site: "", count: 20 }),
};
for (const [name, work] of Object.entries(works)) {
  const times = await Array.fromAsync([0, 1, 2, 3, 4], (run) => timed(() => work(run)));
  console.log(`${name}: ${times.sort((a, b) => a - b)[2]} ms (median of 5)`);
}
console.log(`memory: ${process.memoryUsage().rss >> 20} MB`);
