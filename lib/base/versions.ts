import config from "../../deno.json" with { type: "json" };

export const VERSION: string = config.version;

/** The pinned version of a library that Shirabe uses. */
export function versionOf(library: keyof typeof config.imports): string {
  return config.imports[library].split("@").at(-1)!;
}
