// Times every feature as a whole process, through the command line and the library:
//   deno task bench [--sizes 200,20000] [--only PATTERN]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import config from "../../deno.json" with { type: "json" };
import { ROOT, scratch } from "../scratch.ts";
import { links, serve } from "../web/site.ts";
import { FEATURES } from "./features.ts";

/** A university has some 2,000 courses. */
const options = { sizes: { type: "string", default: "200,20000" }, only: { type: "string", default: "" } };
const { values: { sizes, only } } = parseArgs({ options });
const here = (name) => join(ROOT, "tests/bench", name);
const SHARED_FLAGS = ["--config", join(ROOT, "deno.json"), "--preload", here("report_memory.ts")];

async function timed(args, folder, { exits = 0 } = {}) {
  Deno.mkdirSync(folder.at("out"));
  const start = performance.now();
  const command = new Deno.Command(Deno.execPath(), { args: ["run", ...SHARED_FLAGS, ...args], cwd: folder.path });
  const { code, stderr } = await command.output();
  const seconds = (performance.now() - start) / 1000;
  if (code !== exits) throw new Error(`${args.join(" ")} exited ${code}:\n${new TextDecoder().decode(stderr)}`);
  Deno.removeSync(folder.at("out"), { recursive: true });
  return `${seconds.toFixed(2).padStart(7)} s ${(folder.read("peak_kb") / 1024).toFixed(0).padStart(5)} MB`;
}

/** A command with the flags that its task gives Deno. */
function argumentsOf(command, site) {
  const [name, ...args] = command.replace("SITE", site).split(" ");
  const flags = config.tasks[name].split(" ").filter((word) => word.startsWith("--"));
  return [...flags, join(ROOT, "lib/cli/main.ts"), name, ...args];
}

/** The pages, under an index that links to them all. */
function siteOf(folder) {
  const names = Array.from(Deno.readDirSync(folder.at("pages")), ({ name }) => name);
  const pages = names.map((name) => [`/${name}`, () => readFileSync(folder.at(`pages/${name}`), "utf8")]);
  return serve({ "/": links(...names), ...Object.fromEntries(pages) });
}

for (const size of sizes.split(",").map(Number)) {
  using folder = scratch();
  // A child's peak memory starts from its parent's, so this process stays small.
  await timed(["-A", here("inputs.ts"), ".", String(size)], folder);
  await using site = siteOf(folder);
  console.log(`\n${`${size} courses`.padEnd(26)}${"command".padStart(18)}${"library".padStart(20)}`);
  for (const [name, { command }] of Object.entries(FEATURES)) {
    if (!new RegExp(only).test(name)) continue;
    const byCommand = command
      ? await timed(argumentsOf(command, site.url()), folder, { exits: +(name === "diff") })
      : "";
    const byLibrary = await timed(["-A", here("features.ts"), name, site.url()], folder);
    console.log(`${name.padEnd(26)}${byCommand.padStart(18)}  ${byLibrary}`);
  }
}
