const TYPING_PAUSE_MS = 200;

/** Runs the work once the user pauses. */
export function afterPause(work: () => unknown, ms = TYPING_PAUSE_MS): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, ms);
  };
}

/** Gives a function through which answers pass. One that a later question has overtaken comes out as `undefined`. */
export function latestOnly(): <Value>(answer: Promise<Value>) => Promise<Value | undefined> {
  let latest: Promise<unknown>;
  return async (answer) => {
    latest = answer;
    await answer.catch(() => {});
    return latest === answer ? answer : undefined;
  };
}

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
