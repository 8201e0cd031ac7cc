import { call } from "../call.ts";
import { t } from "../language.ts";
import { nothingOpen } from "../opened.ts";
import type { Stage } from "../route.ts";
import { fill } from "../ui/dom.ts";
import { keptDraft } from "./draft.ts";
import { startView } from "./start_view.ts";
import { TemplateEditor } from "./template_editor.ts";

export async function templatesView(stage: Stage): Promise<void> {
  const status = await call("status", {});
  const sites = status ? await call("sites", { opening: status.opening }) : [];
  const draft = keptDraft();
  if (status && sites.length) {
    const site = sites.find(({ name }) => name === localStorage.getItem("site")) ?? sites[0]!;
    const pages = { opening: status.opening, sites, site: site.name };
    return await (draft ? new TemplateEditor(stage, { ...pages, draft }).start() : startView(stage, pages));
  }
  fill(
    stage.main,
    nothingOpen({
      title: status
        ? t("ウェブページがありません", "No web page is open")
        : t("クリックでテンプレートを作る", "Make a template by clicking"),
      text: t(
        "同じサイトの HTML ページを開き、ほしい値をクリックすると、ほかのページから何が取れるかがすぐに分かります。",
        "Open HTML pages of one site and click the values that you want. You see at once what the site's other pages give.",
      ),
    }),
  );
}
