/** The scores and margins on which a decision turns. */
export const THRESHOLDS = {
  /** Below this score, say nothing rather than guess. */
  silence: 1,
  /** What a candidate needs beyond that to join an item that a clear heading already supplies. */
  joining: 2.2,
  /** What unheaded text needs beyond that on a page whose items otherwise have clear headings. */
  amongHeadings: 0.8,
  /** The margin with which a second, separate passage is taken too. */
  secondPassage: 1.3,
  /** The margin that the first or last part of a passage needs. */
  edge: 1.2,
  /** Short values within this of the best are merged with it, if their item merges: 曜日 with 時限. */
  merging: 2.1,
} as const;
