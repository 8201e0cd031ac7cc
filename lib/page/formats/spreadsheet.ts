import { LIMITS } from "../../base/mod.ts";
import { checkWidth, type Sheet } from "../../table/sheet.ts";
import { isCompoundFile, isZip } from "../../table/zip/signatures.ts";
import { sheetOrigin, sheetPage } from "../sheet/sheet_page.ts";
import type { Format } from "./format.ts";
import { html } from "./html.ts";

/** Many systems export a web page or separated text under the name of a workbook, so the content decides. */
async function sheets(bytes: Uint8Array): Promise<Sheet[] | undefined> {
  if (isZip(bytes) || isCompoundFile(bytes)) return (await import("../../table/xlsx/read_xlsx.ts")).readXlsx(bytes);
  if (/^\s*<(?:!doctype|html|meta|head|style|table)/i.test(new TextDecoder().decode(bytes.subarray(0, 256)))) return;
  const rows = (await import("../../table/csv.ts")).parseCsv(bytes, { keepEmptyLines: true });
  for (const row of rows) checkWidth(row.length);
  return [{ name: "", rows, merges: [], isHidden: false }];
}

export const spreadsheet: Format & Required<Pick<Format, "sheets">> = {
  extensions: [".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".xlsb", ".ods"],
  maxBytes: LIMITS.documentBytes,
  sheets,
  async *read(bytes, origin) {
    const all = await sheets(bytes);
    if (!all) return yield* html.read(bytes, origin);
    for (const sheet of all) if (!sheet.isHidden) yield sheetPage(sheet, sheetOrigin(sheet, origin));
  },
};
