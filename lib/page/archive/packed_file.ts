import { packedBytes, unpack } from "../../table/zip/unpack.ts";
import type { ZipEntry, ZipSource } from "../../table/zip/zip_directory.ts";

/** Where to find a file inside a zip file. Plain data, so that a worker can unpack it by itself. */
export interface PackedFile {
  /** The path of the zip file; or, if that is not on disk, this file's own packed bytes. */
  from: string | Uint8Array;
  entry: ZipEntry;
}

export function openZip(path: string): ZipSource & Disposable {
  const file = Deno.openSync(path);
  const { size } = file.statSync();
  return {
    size,
    read(offset, length) {
      const bytes = new Uint8Array(Math.max(0, Math.min(length, size - offset)));
      if (bytes.length) file.seekSync(offset, Deno.SeekMode.Start);
      for (let filled = 0; filled < bytes.length;) {
        const count = file.readSync(bytes.subarray(filled));
        if (!count) return bytes.subarray(0, filled);
        filled += count;
      }
      return bytes;
    },
    [Symbol.dispose]: () => file.close(),
  };
}

export function unpackFile({ from, entry }: PackedFile): Uint8Array {
  if (typeof from !== "string") return unpack(from, entry);
  using zip = openZip(from);
  return unpack(packedBytes(zip, entry), entry);
}
