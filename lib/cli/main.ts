import { runCommand } from "./run_command.ts";

Deno.exit(await runCommand(Deno.args, "shirabe"));
