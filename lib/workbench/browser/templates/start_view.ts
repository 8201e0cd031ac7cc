import type { Template } from "../../../template/mod.ts";
import { call } from "../call.ts";
import { t } from "../language.ts";
import { go, type Stage } from "../route.ts";
import { button, pathText } from "../ui/controls.ts";
import { confirmLoss } from "../ui/dialog.ts";
import { div, fill, h, span } from "../ui/dom.ts";
import { keepDraft } from "./draft.ts";
import { siteChoice, type SitePages } from "./site_choice.ts";

const BLANK: Template = { descriptions: [{ id: "Page", statements: [] }] };

function edit(template: Template, file: string, { ownsFile = false } = {}): void {
  keepDraft({ template, file, ownsFile, isChanged: false, picks: [] });
  go("templates");
}

const card = (title: string, text: string, work: () => unknown) =>
  button([h("strong", {}, title), span("", text)], work, { className: "card" });

function savedRow(file: string): HTMLElement {
  const open = async () => edit(await call("loadTemplate", { file }), file, { ownsFile: true });
  async function remove() {
    const text = t("ファイルが削除され、元には戻せません。", "Its file is deleted, which cannot be undone.");
    if (!await confirmLoss(t(`${file} を削除しますか？`, `Delete ${file}?`), { action: t("削除", "Delete"), text })) {
      return;
    }
    await call("removeTemplate", { file });
    go("templates");
  }
  const ariaLabel = t(`${file} を削除`, `Delete ${file}`);
  return h(
    "li",
    {},
    button(file, open, { className: "plain" }),
    button(t("削除", "Delete"), remove, { className: "quiet", ariaLabel }),
  );
}

/** The ways to begin a template. */
export async function startView({ main }: Stage, pages: SitePages): Promise<void> {
  const { profiles, saved, folder } = await call("templates", {});
  const chooser = h("input", { type: "file", hidden: true, accept: ".xml,.csv,.tsv,.txt,.xlsx" });
  chooser.onchange = async () => {
    const file = chooser.files![0]!;
    const base64 = new Uint8Array(await file.arrayBuffer()).toBase64();
    chooser.value = "";
    edit(await call("importTemplate", { base64 }), file.name);
  };
  const syllabusFirst = profiles.toSorted((a, b) => Number(b.name === "syllabus") - Number(a.name === "syllabus"));
  const ways = [
    card(
      t("自動で下書きする", "Draft one automatically"),
      t(
        "自動抽出の結果からシラバスのテンプレートを作り、手で仕上げます。",
        "Starts from what automatic extraction finds in these syllabi.",
      ),
      async () => edit(await call("draftTemplate", pages), "syllabus.xml"),
    ),
    card(
      t("白紙から作る", "Start a blank one"),
      t("項目を自分で決めます。", "Name the statements yourself."),
      () => edit(BLANK, "template.xml"),
    ),
    card(
      t("ファイルを読み込む…", "Import a file…"),
      t("DSP XML・DCTAP・SimpleDSP", "DSP XML, DCTAP or SimpleDSP."),
      () => chooser.click(),
    ),
  ];
  fill(
    main,
    div("toolbar", h("h1", {}, t("テンプレートを作る", "Make a template")), siteChoice(pages)),
    div(
      "sheet",
      h("h2", {}, t("プロファイルから始める", "Start from a profile")),
      div(
        "cards",
        syllabusFirst.map(({ name, template, label, items }) =>
          card(label, items.join(t("、", ", ")), () => edit(template, `${name}.xml`))
        ),
      ),
      h("h2", {}, t("ほかの始め方", "Other ways to start")),
      div("cards", ways, chooser),
      !!saved.length && [
        h("h2", {}, t("保存したテンプレート", "Saved templates"), pathText(folder)),
        h("ul", { className: "saved" }, saved.map(savedRow)),
      ],
    ),
  );
}
