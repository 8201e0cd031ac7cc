import { causeOf, ShirabeError } from "../../base/mod.ts";
import { inTurn } from "./in_turn.ts";
import { Refusal } from "./refusal.ts";

const WORKER_NAME = "shirabe-workbench-jobs";

/** Work that runs a query, an XPath or a pattern that the user wrote, and so may never end. */
async function loadJobs() {
  return { ...await import("../gather/query_store.ts"), ...await import("../templates/trials.ts") };
}

type Job = Awaited<ReturnType<typeof loadJobs>>;
type Reply = { result: unknown } | { failure: string };

/** Runs jobs one at a time on another thread, so that the server keeps answering, and stops one that takes too long. */
export class Jobs {
  readonly #inTurn = inTurn();
  readonly #stopped = new AbortController();
  #worker: Worker | undefined;

  constructor(private readonly seconds: number) {}

  run<Name extends keyof Job>(name: Name, input: Parameters<Job[Name]>[0]): Promise<Awaited<ReturnType<Job[Name]>>> {
    return this.#inTurn(async () => {
      const reply = await this.#ask({ name, input });
      if ("failure" in reply) throw new ShirabeError(reply.failure);
      return reply.result;
    }) as Promise<Awaited<ReturnType<Job[Name]>>>;
  }

  stop(): void {
    this.#stopped.abort();
    this.#worker?.terminate();
  }

  async #ask(message: object): Promise<Reply> {
    const { signal } = this.#stopped;
    if (signal.aborted) return { failure: "The workbench is closing." };
    const worker = this.#worker ??= new Worker(import.meta.url, { type: "module", name: WORKER_NAME });
    const { promise, resolve, reject } = Promise.withResolvers<Reply>();
    const giveUp = (error: Error) => {
      worker.terminate();
      this.#worker = undefined;
      reject(error);
    };
    const timer = setTimeout(() => giveUp(this.#tooLong()), 1000 * this.seconds);
    signal.onabort = () => resolve({ failure: "The workbench is closing." });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      giveUp(new Error(event.message));
    };
    worker.postMessage(message);
    return await promise.finally(() => clearTimeout(timer));
  }

  #tooLong(): Refusal {
    return new Refusal({
      ja: `${this.seconds}秒たっても終わらないため中止しました。条件を絞るか、式を簡単にしてください。`,
      en: `It was stopped after ${this.seconds} seconds. Ask for less, or simplify the expression.`,
    });
  }
}

// This module is its own worker, so a packed release needs no further entry point.
if (self.name === WORKER_NAME) {
  const port = self as unknown as Worker;
  port.onmessage = async ({ data: { name, input } }: MessageEvent<{ name: keyof Job; input: never }>) => {
    try {
      port.postMessage({ result: await (await loadJobs())[name](input) });
    } catch (error) {
      port.postMessage({ failure: causeOf(error) });
    }
  };
}
