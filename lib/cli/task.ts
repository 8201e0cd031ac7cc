import { runCommand } from "./run_command.ts";

// `deno task` runs in the project's root. A child task must not inherit the folder that this one started from.
const folder = Deno.env.get("INIT_CWD");
if (folder) Deno.chdir(folder);
Deno.env.delete("INIT_CWD");

Deno.exit(await runCommand(Deno.args, "deno task"));
