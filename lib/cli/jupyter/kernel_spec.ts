import { fileURLToPath } from "node:url";

/** The notebooks that come with Shirabe. */
export const NOTEBOOKS: string = fileURLToPath(new URL("../../../notebooks", import.meta.url));

/** How a notebook names its kernel. */
export const KERNEL = { display_name: "Deno", language: "typescript", name: "deno" } as const;

/** The command that starts the kernel of the Deno that is running now. */
export function kernelCommand(connectionFile: string): string[] {
  return [Deno.execPath(), "jupyter", "--kernel", "--conn", connectionFile];
}
