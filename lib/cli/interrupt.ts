import { discardDrafts, watchDrafts } from "../base/mod.ts";

/** Ends the process as Ctrl-C does, and leaves no draft behind. */
export function exitInterrupted(): never {
  discardDrafts();
  Deno.exit(130);
}

/** A listener cannot run until a long computation has ended, so Ctrl-C is caught only while there is a draft. */
export function guardDrafts(): void {
  watchDrafts((count) => (count ? Deno.addSignalListener : Deno.removeSignalListener)("SIGINT", exitInterrupted));
}

/** For a command that has its own way to stop. */
export function onInterrupt(listener: () => void): void {
  watchDrafts(() => {});
  Deno.addSignalListener("SIGINT", listener);
}
