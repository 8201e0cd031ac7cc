/** Told how far long work has come: `done` of `total` steps. */
export type OnProgress = (done: number, total: number) => void;
