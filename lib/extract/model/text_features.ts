import { scramble } from "../../base/mod.ts";

/** Features are hashed to this many numbers, so a model holds no words of its training text. */
export const DIMENSIONS = 2 ** 15;

/** An item shows what it is in its opening and its close. */
const READ = { first: 360, last: 80 } as const;
const seen = new Uint8Array(DIMENSIONS);

function simplified(code: number): number {
  if (code >= 0xff01 && code <= 0xff5e) code -= 0xfee0;
  if (code >= 0x30 && code <= 0x39) return 0x30;
  if (code >= 0x41 && code <= 0x5a) return code + 0x20;
  return code === 0x3002 ? 0x2e : code === 0x3001 ? 0x2c : code === 0x3000 || code === 9 ? 0x20 : code;
}

/** The distinct runs of one to three characters in a text, with its length and its number of lines, as indexes. */
export function featuresOf(text: string): number[] {
  const read = text.length > READ.first + READ.last ? text.slice(0, READ.first) + text.slice(-READ.last) : text;
  const features: number[] = [];
  const add = (hash: number) => {
    const index = scramble(hash) & DIMENSIONS - 1;
    if (!seen[index]) features.push(index);
    seen[index] = 1;
  };
  let [third, second, lines] = [0, 10, 0];
  for (let i = 0; i <= read.length; i++) {
    const code = i < read.length ? simplified(read.charCodeAt(i)) : 10;
    if (code === 10) lines++;
    const pair = second << 16 | code;
    add(code);
    add(pair);
    add(Math.imul(third + 1, 0x9e3779b1) ^ pair);
    [third, second] = [second, code];
  }
  add(-1 - Math.round(Math.log2(text.length + 1)));
  add(-101 - Math.round(Math.log2(lines)));
  for (const index of features) seen[index] = 0;
  return features;
}
