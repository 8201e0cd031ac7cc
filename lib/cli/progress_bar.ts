import type { OnProgress } from "../base/mod.ts";

/** A bar on standard error, if that is a terminal. It disappears when it is disposed of. */
export async function progressBar(label: string): Promise<Disposable & { onProgress: OnProgress }> {
  if (!Deno.stderr.isTerminal()) return { onProgress() {}, [Symbol.dispose]() {} };
  // @ts-types="@types/cli-progress"
  const { SingleBar, Presets } = await import("cli-progress");
  const format = `${label} {bar} {value}/{total}`;
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  return {
    onProgress: (done, total) => bar.isActive ? bar.update(done, { total }) : bar.start(total, done),
    [Symbol.dispose]: () => bar.stop(),
  };
}
