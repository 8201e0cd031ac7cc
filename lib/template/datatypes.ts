import { fold } from "../text/mod.ts";
import { PREFIXES } from "./vocabulary.ts";

export type Literal = string | number | boolean;
type Reader = (folded: string) => Literal | undefined;

const MONTHS = "january february march april may june july august september october november december".split(" ");
const ERAS: Record<string, number> = { 令和: 2018, 平成: 1988, 昭和: 1925 };

/** A number as its value, or as its digits where a JavaScript number would change them. */
function readNumber(text: string): number | string | undefined {
  if (!/^[-+]?(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?$/.test(text)) return undefined;
  const digits = text.replace(/[+,]/g, "");
  return digits.replace(/\D/g, "").length > 15 || String(Number(digits)).includes("e") ? digits : Number(digits) + 0;
}

const integers = (least: number, most: number): Reader => (text) => {
  const number = readNumber(text.replace(/\.0+$/, ""));
  return /^-?\d+$/.test(String(number)) && Number(number) >= least && Number(number) <= most ? number : undefined;
};

const readFloat: Reader = (text) => /^[-+]?\d+(?:\.\d+)?e[-+]?\d{1,2}$/.test(text) ? Number(text) : readNumber(text);

const withWesternYear = (text: string) =>
  text.replace(/^(令和|平成|昭和) ?(元|\d{1,2})/, (_, era, year) => String(ERAS[era]! + (Number(year) || 1)));

/** Dates whose order cannot be mistaken. `4/1/2026` could be either of two, so it is refused. */
function readDate(text: string): string | undefined {
  const monthOf = (name = "") => MONTHS.findIndex((month) => month.startsWith(name)) + 1;
  const numeric = withWesternYear(text).match(/^(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?) ?日?(?: ?\(.\))?$/);
  const named = text.match(/^(?:([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?|(\d\d?) ([a-z]{3,9})\.?),? (\d{4})$/);
  const [year, month, day] = numeric?.slice(1).map(Number) ??
    (named ? [Number(named[5]), monthOf(named[1] ?? named[4]), Number(named[2] ?? named[3])] : []);
  const date = new Date(Date.UTC(year!, month! - 1, day));
  return date.getUTCMonth() + 1 === month && date.getUTCFullYear() === year
    ? date.toISOString().slice(0, 10)
    : undefined;
}

function readTime(text: string): string | undefined {
  const [, hour, minute, second = ":00", zone = ""] =
    text.match(/^([01]?\d|2[0-3]):([0-5]\d)(:[0-5]\d(?:\.\d+)?)?(z|[-+]\d\d:\d\d)?$/) ?? [];
  return hour && `${hour.padStart(2, "0")}:${minute}${second}${zone.toUpperCase()}`;
}

function readDateTime(text: string): string | undefined {
  const [, day = "", clock = ""] = text.match(/^(.{8,30}?)[t ](\d\d?:.*)$/) ?? [];
  const [date, time] = [readDate(day), readTime(clock)];
  return date && time && `${date}T${time}`;
}

const READERS = new Map<string, Reader>(
  Object.entries<Reader>({
    decimal: readNumber,
    double: readFloat,
    float: readFloat,
    integer: integers(-Infinity, Infinity),
    long: integers(-(2 ** 63), 2 ** 63),
    int: integers(-(2 ** 31), 2 ** 31 - 1),
    nonNegativeInteger: integers(0, Infinity),
    positiveInteger: integers(1, Infinity),
    boolean: (text) =>
      /^(?:true|yes|1|はい)$/.test(text) ? true : /^(?:false|no|0|いいえ)$/.test(text) ? false : undefined,
    date: readDate,
    time: readTime,
    dateTime: readDateTime,
    gYear: (text) => withWesternYear(text).match(/^(\d{4}) ?(?:年度?)?$/)?.[1],
  }).map(([name, read]) => [PREFIXES.xsd + name, read]),
);

/**
 * A page's text as a value of a datatype, or `undefined` if it is none. A datatype that we do not know takes any text.
 *
 * ```ts
 * import { strictEqual } from "node:assert";
 * strictEqual(readLiteral("令和８年４月１日", "http://www.w3.org/2001/XMLSchema#date"), "2026-04-01");
 * ```
 */
export function readLiteral(text: string, datatype: string): Literal | undefined {
  const read = READERS.get(datatype);
  return read ? read(fold(text).trim()) : text;
}

/** Whether values of this datatype are numbers. */
export function isNumeric(datatype: string): boolean {
  return typeof READERS.get(datatype)?.("2") === "number";
}
