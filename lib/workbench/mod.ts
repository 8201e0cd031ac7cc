/**
 * The web workbench. `server/` answers requests, `files/` decides what may be read, one folder for each of the four
 * jobs holds its actions, and `browser/` is the page, which is served with its types stripped.
 *
 * @module
 */

export * from "./start_workbench.ts";
