/** A candidate taken as an item. */
export interface Choice {
  readonly index: number;
  readonly method: string;
  /** How far its score stands above saying nothing, or above the next best reading. */
  readonly margin: number;
}

/** Each item with its candidates: a long item's in page order, a short item's best first. */
export type Decision = Map<string, Choice[]>;
