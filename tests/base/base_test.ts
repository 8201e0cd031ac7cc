import { deepStrictEqual, rejects, strictEqual } from "node:assert";
import { pathToFileURL } from "node:url";
import { seededRandom, shuffle, WorkerPool, writeAtomically } from "../../lib/base/mod.ts";
import { scratch } from "../scratch.ts";

Deno.test("a write that fails half-way leaves the old file and no draft", async () => {
  using folder = scratch({ "out.txt": "old" });
  function* failing() {
    yield "new";
    throw new Error("No space left on device");
  }
  await rejects(writeAtomically(folder.at("out.txt"), failing()), /Cannot write ".*out.txt": No space left/);
  deepStrictEqual([folder.read("out.txt"), Array.from(Deno.readDirSync(folder.path)).length], ["old", 1]);
});

/** Runs many slow jobs here and on a worker whose jobs are `body`. */
async function runWithWorker(body) {
  const base = import.meta.resolve("../../lib/base/mod.ts");
  using folder = scratch({
    "worker.ts": `import { serveTask } from "${base}"; serveTask(async (setup) => (job) => { ${body} });`,
  });
  const slowly = (setup) => Promise.resolve((job) => new Promise((resolve) => setTimeout(resolve, 10, job * setup)));
  using pool = new WorkerPool(slowly, { module: pathToFileURL(folder.at("worker.ts")), threads: 2 });
  return await Array.fromAsync(pool.run(Array.from({ length: 2000 }, (_, i) => i), 3));
}

Deno.test("a pool gives results in the order of its jobs", async () => {
  deepStrictEqual(await runWithWorker("return job * setup;"), Array.from({ length: 2000 }, (_, i) => i * 3));
});

Deno.test("a worker that crashes fails the run, so that no job is dropped silently", async () => {
  await rejects(runWithWorker('throw new Error("broken");'), /a worker failed: broken/);
  await rejects(
    runWithWorker('queueMicrotask(() => { throw new Error("lost"); }); return new Promise(() => {});'),
    /a worker failed.*lost/,
  );
});

Deno.test("the same seed gives the same shuffle", () => {
  const shuffled = (seed) => shuffle([..."abcdefgh"], seededRandom(seed)).join("");
  strictEqual(shuffled(7), shuffled(7));
  strictEqual(new Set([1, 2, 3].map(shuffled)).size, 3);
});
