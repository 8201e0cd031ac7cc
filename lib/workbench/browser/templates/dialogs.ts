import { call, download } from "../call.ts";
import { t } from "../language.ts";
import { button, field, select } from "../ui/controls.ts";
import { confirmLoss, dialog } from "../ui/dialog.ts";
import { div, h } from "../ui/dom.ts";
import { errorBox, reportIn } from "../ui/feedback.ts";
import type { Draft } from "./draft.ts";

const FORMATS = [["xml", "DSP (.xml)"], ["csv", "DCTAP (.csv)"], ["tsv", "DCTAP (.tsv)"], [
  "xlsx",
  "DCTAP (.xlsx)",
]] as const;

/** Saves a draft in the workspace. Gives its file's name and path, unless the user backs out. */
export async function saveDialog(draft: Draft): Promise<{ file: string; path: string } | undefined> {
  const { template } = draft;
  const [, stem = draft.file, extension] = draft.file.match(/^(.*)\.(\w+)$/) ?? [];
  const name = h("input", { type: "text", value: stem, required: true, autofocus: true });
  const format = select(FORMATS, { value: FORMATS.find(([known]) => known === extension)?.[0] ?? "xml" });
  const fileName = () => `${name.value.trim()}.${format.value}`;
  const problem = errorBox();
  let saved;
  async function submit() {
    const file = fileName();
    const save = (replace: boolean) => call("saveTemplate", { template, file, replace });
    const mayReplace = () =>
      confirmLoss(t(`${file} を置き換えますか？`, `Replace ${file}?`), {
        action: t("置き換える", "Replace"),
        text: t("同じ名前のテンプレートがすでにあります。", "A template of that name is already saved."),
      });
    const path = await save(draft.ownsFile && file === draft.file) ?? (await mayReplace() && await save(true));
    if (!path) throw new Error(t("別の名前を付けてください。", "Give it another name."));
    saved = { file, path };
  }
  const copy = () => reportIn(problem, () => download("downloadTemplate", { template, file: fileName() }));
  await dialog(
    { title: t("テンプレートを保存", "Save the template"), action: t("保存", "Save"), submit },
    div("row", field(t("名前", "Name"), name), field(t("形式", "Format"), format)),
    div(
      "hint",
      t(
        "保存したテンプレートは extract --template で使え、「収集」でも合うページに自動で使われます。",
        "A saved template works with extract --template, and Gather uses it on the pages that it fits.",
      ),
    ),
    div("actions", button(t("コピーをダウンロード", "Download a copy"), copy)),
    problem,
  );
  return saved;
}

/** Asks for a new statement, and hands it to `add`, which may refuse it. */
export function statementDialog(add: (statement: { name: string; property?: string }) => unknown): Promise<boolean> {
  const name = h("input", { type: "text", required: true, autofocus: true, pattern: ".*\\S.*" });
  const property = h("input", { type: "text", className: "code", placeholder: "schema:name", spellcheck: false });
  const submit = () => add({ name: name.value.trim(), property: property.value.trim() || undefined });
  return dialog(
    { title: t("項目を追加", "Add a statement"), action: t("追加", "Add"), submit },
    field(
      t("名前", "Name"),
      name,
      t("レコードのキーや表の列名になります。", "It becomes the key in records, and the column in tables."),
    ),
    field(
      t("プロパティ（省略可）", "Property (optional)"),
      property,
      t("RDF で使う IRI です。", "The IRI to use in RDF."),
    ),
  );
}
