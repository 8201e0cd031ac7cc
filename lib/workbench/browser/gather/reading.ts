import type { Answer } from "../call.ts";
import { counted, t } from "../language.ts";
import { type Child, div, span } from "../ui/dom.ts";
import { errorBox } from "../ui/feedback.ts";
import { valueList } from "../ui/values.ts";

/** How a page was read. */
export function methodChip({ template, records }: { template?: string; records?: number }): HTMLElement {
  if (records === 0) return span("chip warn", t("値なし", "nothing found"));
  const many = records && records > 1 ? ` · ${counted(records, "件", "record")}` : "";
  return span("chip", (template ?? t("自動抽出", "automatic")) + many);
}

/** What a page gives, or what to do if it gives nothing. */
export function readingOf({ values, warnings, records }: Answer<"previewPage">): Child {
  const nothing = t(
    "科目が見つからず、合うテンプレートもありません。ページは保存しておき、あとでテンプレートを作って読み直せます。",
    "No course was found, and no template fits. The page can be kept all the same, and read again once you have made a template.",
  );
  return [errorBox(warnings.join("\n")), records ? valueList(values) : div("hint", nothing)];
}
