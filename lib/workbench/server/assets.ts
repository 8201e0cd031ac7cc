import { stripTypeScriptTypes } from "node:module";
import { RECEIVER_PATH } from "./guard.ts";

/** No module imports these files, so `deno pack` keeps them as they are, `.ts` and all. */
const FOLDER = new URL("../browser/", import.meta.url);
/** It allows no dot in a folder's name, so no path leaves the folder. */
const ASSET = /^\/((?:[a-z_]+\/)?[a-z_]+\.(ts|css|html))$/;
const TYPES: Record<string, string> = { ts: "text/javascript", css: "text/css", html: "text/html" };

/** One of the page's own files. TypeScript becomes JavaScript with the same line numbers. */
export async function assetAt(path: string): Promise<Response | undefined> {
  const [, file, extension = ""] = (path === "/" || path === RECEIVER_PATH ? "/index.html" : path).match(ASSET) ?? [];
  const source = file && await Deno.readTextFile(new URL(file, FOLDER)).catch(() => undefined);
  if (!source) return undefined;
  const headers = { "content-type": `${TYPES[extension]}; charset=utf-8` };
  return new Response(extension === "ts" ? stripTypeScriptTypes(source) : source, { headers });
}
