import { runs } from "../scratch.ts";

export const seeded = (usual: number) => ({ seed: 5, numRuns: runs(usual) });

/** A folder that is removed at the end of its `using` block. */
export function scratch() {
  const folder = Deno.makeTempDirSync();
  return {
    folder,
    path: (name: string) => `${folder}/${name}`,
    write(name: string, content: string | Uint8Array) {
      const path = `${folder}/${name}`;
      Deno.mkdirSync(path.slice(0, path.lastIndexOf("/")), { recursive: true });
      Deno.writeFileSync(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
      return path;
    },
    [Symbol.dispose]: () => Deno.removeSync(folder, { recursive: true }),
  };
}
