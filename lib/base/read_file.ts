import { cannot } from "./errors.ts";

/** Reads a file and parses it. Any failure becomes `Cannot read "path": cause`. */
export async function readFile<T>(path: string, parse: (bytes: Uint8Array) => T | Promise<T>): Promise<T> {
  try {
    return await parse(await Deno.readFile(path));
  } catch (error) {
    throw cannot("read", path, error);
  }
}
