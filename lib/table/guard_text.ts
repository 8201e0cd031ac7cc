/** Text that a spreadsheet would run as a formula, or change into a number or a date (`0123`, `6.10`, `1E10`, `3-4`). */
const NOT_KEPT_AS_TEXT =
  /^'*(?:[=+\-@\t\r\n＝＋－＠]|(?:0\d+|\d{12,}|\d+\.\d*0|\d+[eE]\d+|\(\d+\)|\d{1,4}[-/]\d{1,2})$)/;

/** Puts an apostrophe before text that a spreadsheet would not keep as text. */
export function guardText(text: string): string {
  return NOT_KEPT_AS_TEXT.test(text) ? `'${text}` : text;
}

export function unguardText(text: string): string {
  return text.startsWith("'") && NOT_KEPT_AS_TEXT.test(text) ? text.slice(1) : text;
}
