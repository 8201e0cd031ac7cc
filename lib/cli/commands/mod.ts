import type { Command } from "commander";

/** Adds a command's arguments, options and action. An action that ends in partial failure sets `Deno.exitCode`. */
export type Define = (command: Command) => void;

/** Every command: what it does, an example of its arguments, and its module, which loads only when it is run. */
export const COMMANDS: Record<string, { does: string; example: string; load(): Promise<{ define: Define }> }> = {
  extract: {
    does: "Extract course records from syllabi",
    example: "syllabi/ --out courses.csv",
    load: () => import("./extract.ts"),
  },
};
