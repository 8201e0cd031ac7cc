/**
 * Watches: their store, their checks and their notices. The page diff is `compare_pages.ts`, which needs none of this.
 *
 * @module
 */

export * from "./monitor/monitor.ts";
export type { Observation } from "./monitor/observe_page.ts";
export { checkedFilter } from "./filter.ts";
export { writeFeed } from "./notices/write_feed.ts";
export * from "./settings_of.ts";
export * from "./snapshot.ts";
export { WatchStore } from "./store/watch_store.ts";
export type * from "./watch.ts";
