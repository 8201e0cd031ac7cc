import { strictEqual } from "node:assert";
import config from "../../deno.json" with { type: "json" };
import { VERSION, versionOf } from "../../lib/base/mod.ts";

Deno.test("the versions that a report states are those of deno.json", () => {
  strictEqual(VERSION, config.version);
  strictEqual(`npm:ml-matrix@${versionOf("ml-matrix")}`, config.imports["ml-matrix"]);
});
