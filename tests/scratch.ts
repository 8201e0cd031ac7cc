import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** A temporary folder holding these files. Declare it with `using`, and it is removed after the test. */
export function scratch(files = {}) {
  const path = Deno.realPathSync(Deno.makeTempDirSync());
  for (const [name, content] of Object.entries(files)) {
    Deno.mkdirSync(dirname(join(path, name)), { recursive: true });
    Deno.writeFileSync(join(path, name), typeof content === "string" ? new TextEncoder().encode(content) : content);
  }
  return {
    path,
    at: (name) => join(path, name),
    read: (name) => Deno.readTextFileSync(join(path, name)),
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}

/** Runs `deno task` as a user who stands in `cwd` would. */
export async function task(args, { cwd = ROOT } = {}) {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["task", "-q", "--config", join(ROOT, "deno.json"), ...args],
    cwd,
    env: { NO_COLOR: "1", INIT_CWD: cwd },
  }).output();
  return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
}

/** How many cases a property test tries. For a long run, set `RUNS`. */
export const runs = (usual) => Number(Deno.env.get("RUNS") ?? usual);
