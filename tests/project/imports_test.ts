import { deepStrictEqual } from "node:assert";
import { globSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { ROOT } from "../scratch.ts";

const EXTRACT = ["base", "text", "learn", "page", "course", "extract"];
const FIGURE = ["base", "text", "course", "analyze"];
const VIEW = [...EXTRACT, "web", "table", "template", "collect", "watch", "analyze", "figure"];

/** For each folder of lib/, the others that it may import. */
const MAY_IMPORT = {
  base: [],
  text: ["base"],
  learn: ["base"],
  web: ["base"],
  table: ["base", "text"],
  page: ["base", "text", "table"],
  course: ["base", "text", "table"],
  extract: EXTRACT,
  template: [...EXTRACT, "table"],
  collect: [...EXTRACT, "web"],
  watch: [...EXTRACT, "web"],
  analyze: ["base", "text", "learn", "course"],
  figure: FIGURE,
  view: VIEW,
  api: [...VIEW, "view"],
  workbench: [...VIEW, "view", "api"],
  cli: [...VIEW, "view", "api", "workbench"],
};

Deno.test("each folder of lib/ imports only the layers below it", () => {
  const lib = join(ROOT, "lib");
  const breaches = globSync("**/*.ts", { cwd: lib }).flatMap((file) => {
    const own = file.split(sep)[0];
    const source = Deno.readTextFileSync(join(lib, file)).replace(/\/\*\*[^]*?\*\//g, "");
    return Array.from(
      source.matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g),
      ([, path]) => relative(lib, join(lib, dirname(file), path)),
    )
      .filter((target) => ![own, ...MAY_IMPORT[own]].includes(target.split(sep)[0])).map((target) =>
        `${file} imports ${target}`
      );
  });
  deepStrictEqual(breaches, []);
});
