export const MEGABYTE = 2 ** 20;

/** Every limit on input. Past one, the input is refused with a message that names it. */
export const LIMITS = {
  /** Bytes in one HTML or text page. */
  pageBytes: 32 * MEGABYTE,
  /** Block elements open inside one another. */
  nesting: 1000,
  /** Columns in one HTML table, spans included. */
  tableColumns: 5000,
} as const;
