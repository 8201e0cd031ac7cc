import { deepStrictEqual, match, ok, strictEqual } from "node:assert";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as fc from "fast-check";
import { ShirabeError } from "../../lib/base/mod.ts";
import { parseNotebook } from "../../lib/cli/jupyter/notebook_file.ts";
import { Outputs } from "../../lib/cli/jupyter/outputs.ts";
import { ROOT, runs, scratch, task } from "../scratch.ts";

const notebook = (...sources) =>
  JSON.stringify({
    nbformat: 4,
    metadata: {},
    cells: sources.map((source) => ({ cell_type: "code", source, metadata: {} })),
  });

Deno.test("outputs are saved with their cells, and a finished progress bar leaves none", async () => {
  const progress = `const { withProgress } = await import("${pathToFileURL(join(ROOT, "lib/view/with_progress.ts"))}");
const sent = [];
const { broadcast } = Deno.jupyter;
Deno.jupyter.broadcast = (type, content) => (sent.push(content.data?.["text/plain"]), broadcast(type, content));
await withProgress("Working", async (tell) => tell(await new Promise((done) => setTimeout(done, 300, 1)), 2));
sent.join("|")`;
  using folder = scratch({
    "a.ipynb": notebook('console.log("一"); console.log("二"); const n = 2;', "n + 1", progress),
    "deno.json": Deno.readTextFileSync(join(ROOT, "deno.json")),
  });
  const { code, stderr } = await task(["notebooks", "a.ipynb"], { cwd: folder.path });
  strictEqual(code, 0, stderr);
  const result = (
    count,
    text,
  ) => [{ output_type: "execute_result", execution_count: count, data: { "text/plain": [text] }, metadata: {} }];
  deepStrictEqual(JSON.parse(folder.read("a.ipynb")).cells.map(({ outputs }) => outputs), [
    [{ output_type: "stream", name: "stdout", text: ["一\n", "二\n"] }],
    result(2, "3"),
    result(3, '"Working 1 / 2|"'),
  ]);
});

Deno.test("every kind of failure is named, and leaves its notebook as it was", async () => {
  const files = {
    "a.ipynb": notebook("1", 'throw new Error("boom")'),
    "b.ipynb": notebook('({ [Symbol.for("Jupyter.display")]() { throw new Error("unshowable"); } })'),
    "c.ipynb": notebook("Deno.exit(3)"),
    "d.ipynb": notebook("let = = 3"),
    "e.ipynb": "{}",
  };
  using folder = scratch(files);
  const { code, stderr } = await task(["notebooks", "."], { cwd: folder.path });
  strictEqual(code, 1);
  for (
    const message of [
      /a.ipynb": cell 2 .*boom/,
      /unshowable/,
      /ended with code 3/,
      /syntax error/,
      /not a Jupyter notebook/,
    ]
  ) {
    match(stderr, message);
  }
  for (const [name, content] of Object.entries(files)) strictEqual(folder.read(name), content);
});

Deno.test("a cell that never ends is stopped", async () => {
  using folder = scratch({ "a.ipynb": notebook("await new Promise(() => setInterval(() => {}, 999))") });
  match((await task(["notebooks", "a.ipynb", "--timeout", "1"], { cwd: folder.path })).stderr, /took more than 1 s/);
});

Deno.test("an output that comes late, or updates an earlier one, reaches its own cell", () => {
  const outputs = new Outputs();
  const bundle = (text) => ({ data: { "text/plain": text }, metadata: {}, transient: { display_id: "x" } });
  outputs.add({ type: "stream", parent: "second", content: { name: "stdout", text: "gone" } });
  outputs.add({ type: "display_data", parent: "first", content: bundle("old") });
  outputs.add({ type: "update_display_data", parent: "second", content: bundle("new") });
  outputs.add({ type: "clear_output", parent: "second", content: { wait: false } });
  deepStrictEqual(outputs.of("first"), [{
    output_type: "display_data",
    data: { "text/plain": ["new"] },
    metadata: {},
  }]);
  deepStrictEqual(outputs.of("second"), []);
});

Deno.test("any JSON is read as a notebook or refused clearly", async () => {
  const near = fc.record({
    nbformat: fc.constantFrom(4, 5),
    cells: fc.array(fc.jsonValue()),
    metadata: fc.jsonValue(),
  });
  await fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), near), (value) => {
      try {
        ok(Array.isArray(parseNotebook(JSON.stringify(value)).cells));
      } catch (error) {
        ok(error instanceof ShirabeError, String(error));
      }
    }),
    { seed: 1, numRuns: runs(100) },
  );
});
