/** A seeded source of numbers in [0, 1). */
export type Random = () => number;

/** Scatters the bits of a 32-bit integer, so that near values give unrelated ones. */
export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  value = Math.imul(value ^ (value >>> 15), 0x735a2d97);
  return (value ^ (value >>> 15)) >>> 0;
}

/** SplitMix32: the same seed gives the same numbers on every machine. */
export function seededRandom(seed = 1): Random {
  let state = seed | 0;
  return () => scramble(state = (state + 0x9e3779b9) | 0) / 2 ** 32;
}

/** Shuffles in place, and returns its argument. */
export function shuffle<T extends { length: number; [index: number]: unknown }>(values: T, random: Random): T {
  for (let i = values.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [values[i], values[j]] = [values[j], values[i]];
  }
  return values;
}
