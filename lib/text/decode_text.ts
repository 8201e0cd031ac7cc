import { isAscii, isUtf8 } from "node:buffer";
// @ts-types="@types/encoding-japanese"
import Encoding from "encoding-japanese";
import { ShirabeError } from "../base/mod.ts";

function decoder(label: string): (bytes: Uint8Array) => string {
  const own = new TextDecoder(label);
  return (bytes) => own.decode(bytes);
}

/** In the order in which they are tried. */
const DECODERS = {
  UTF16: (bytes: Uint8Array) => Encoding.convert(bytes, { from: "UTF16", to: "UNICODE", type: "string" }),
  JIS: decoder("iso-2022-jp"),
  UTF8: decoder("utf-8"),
  EUCJP: decoder("euc-jp"),
  SJIS: decoder("shift_jis"),
};
const ENCODINGS = Object.keys(DECODERS) as (keyof typeof DECODERS)[];

/** Bytes to text. It goes by the bytes alone, because real pages declare no charset or a wrong one. */
export function decodeText(bytes: Uint8Array): string {
  if (!bytes.length) return "";
  // The detector would take UTF-8 with one stray control character for another encoding.
  const encoding = isUtf8(bytes) && !isAscii(bytes)
    ? "UTF8"
    : Encoding.detect(bytes, ENCODINGS) as keyof typeof DECODERS | false;
  const text = encoding && DECODERS[encoding](bytes);
  // Any bytes with a zero among them pass for UTF-16.
  if (text === false || encoding === "UTF16" && (text.includes("\0") || !text.isWellFormed())) {
    throw new ShirabeError("it is binary, damaged, or not in UTF-8, UTF-16, Shift_JIS, EUC-JP or ISO-2022-JP");
  }
  return text;
}
