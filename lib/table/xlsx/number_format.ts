/** The built-in formats that change what a number means. 27 to 36 and 50 to 58 are those of Japanese Excel. */
const BUILT_IN: readonly (readonly [code: string, ids: readonly number[]])[] = [
  ["0%", [9, 10]],
  ["y/m/d", [14, 15, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58]],
  ["d-m", [16, 35, 53, 56]],
  ["y/m", [17, 34, 52, 55]],
  ["h:mm", [18, 19, 20, 21, 32, 33]],
  ["y/m/d h:mm", [22]],
];
const DAY_MILLISECONDS = 86_400_000;
const EPOCH = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) } as const;
const LAST_DAY = 2_958_465;
/** Quoted and escaped text, padding, and the bracketed colour or locale. */
const LITERALS = /"([^"]*)"|\\(.)|[_*].|\[[^[\]]*\]/g;

export type NumberFormat = (value: number) => string;

/** Excel shows 15 digits, which hides the error of a sum such as 0.1 + 0.2. */
export const plainNumber: NumberFormat = (value) =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));

export function builtInFormat(id: number): string {
  return BUILT_IN.find(([, ids]) => ids.includes(id))?.[0] ?? "";
}

function dateFormat(code: string, epoch: number): NumberFormat {
  const [hasYear, hasDay, hasTime] = [/[yge]/.test(code), code.includes("d"), /[hs]/.test(code)];
  return (serial) => {
    if (serial < 0 || serial > LAST_DAY) return plainNumber(serial);
    const date = new Date(epoch + Math.round(serial * DAY_MILLISECONDS / 1000) * 1000);
    const iso = date.toISOString();
    // Excel gives a date typed without a year the year in which it was typed, which says nothing.
    const day = hasYear
      ? iso.slice(0, hasDay ? 10 : 7)
      : hasDay
      ? `${date.getUTCMonth() + 1}月${date.getUTCDate()}日`
      : "";
    return `${day} ${hasTime ? iso.slice(11, 16) : ""}`.trim() || iso.slice(0, 10);
  };
}

/**
 * Shows numbers with what their format adds to the meaning: a date, a percentage, leading zeros, a unit. Digits that
 * the format hides are kept.
 *
 * ```ts
 * import { strictEqual } from "node:assert";
 * strictEqual(numberFormat('"第"00"回"')(3), "第03回");
 * ```
 */
export function numberFormat(code: string, firstYear: 1900 | 1904 = 1900): NumberFormat {
  const positive = code.split(";")[0]!.replace(/general|g\/標準/i, "#");
  const bare = positive.replace(LITERALS, "").toLowerCase();
  if (/[ymdh]|ge/.test(bare)) return dateFormat(bare, EPOCH[firstYear]);
  if (bare.includes("%")) return (value) => `${plainNumber(value * 100)}%`;
  const [digits, ...more] = bare.match(/[0#][0#,.]*/g) ?? [];
  if (!digits || more.length) return plainNumber;
  const [before = "", after = ""] = positive.replace(LITERALS, (_, quoted, escaped) => quoted ?? escaped ?? "")
    .split(digits);
  const width = /^0+$/.test(digits) ? digits.length : 0;
  return (value) => (before + plainNumber(value).padStart(value < 0 ? 0 : width, "0") + after).trim();
}
