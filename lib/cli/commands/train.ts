import type { Define } from "./mod.ts";
import { define as defineExtraction } from "./train_extraction.ts";

export const define: Define = (command) => {
  defineExtraction(command);
};
