import type { Define } from "./mod.ts";

export const define: Define = (command) => void command.action(() => command.error("This command is not built yet."));
