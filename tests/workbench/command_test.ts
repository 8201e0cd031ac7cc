import { deepStrictEqual, match, strictEqual } from "node:assert";
import { join } from "node:path";
import { ROOT, scratch, task } from "../scratch.ts";
import { serve, syllabus } from "../web/site.ts";

const PLACES = ["--no-browser", "--workspace", "workspace", "--store", "watches.sqlite"];

Deno.test("the command prints an address that lets in, and stops at Ctrl-C", async () => {
  using folder = scratch({ "pages/a.html": syllabus() });
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--no-check", join(ROOT, "lib/cli/main.ts"), "workbench", "pages", "--port", "0", ...PLACES],
    cwd: folder.path,
    stdout: "piped",
    stderr: "null",
  }).spawn();
  const output = child.stdout.getReader();
  try {
    const [origin, key] = new TextDecoder().decode((await output.read()).value).trim().split("/#key=");
    const options = { method: "POST", headers: { authorization: `Bearer ${key}` }, body: "{}" };
    deepStrictEqual((await (await fetch(`${origin}/api/status`, options)).json()).paths, [folder.at("pages")]);
  } finally {
    child.kill("SIGINT");
    await output.cancel();
  }
  strictEqual((await child.status).code, 0);
});

Deno.test("a missing folder or a taken port is a wrong call", async () => {
  using folder = scratch();
  await using taken = serve();
  const cases = [[["nowhere"], /Cannot open "nowhere"/], [["--port", `${taken.port}`], /another program is using it/]];
  for (const [args, message] of cases) {
    const { code, stderr } = await task(["workbench", ...args, ...PLACES], { cwd: folder.path });
    strictEqual(code, 2);
    match(stderr, message);
  }
});
