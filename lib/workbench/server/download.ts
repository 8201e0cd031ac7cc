import { join } from "node:path";

/** A file for the browser to save, made by one of the library's calls that write to a path. */
export async function download(name: string, write: (path: string) => Promise<void>): Promise<File> {
  const folder = await Deno.makeTempDir({ prefix: "shirabe-download-" });
  try {
    await write(join(folder, name));
    return new File([await Deno.readFile(join(folder, name))], name);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
