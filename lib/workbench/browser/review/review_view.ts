import type { Status } from "../../review/opened.ts";
import { call } from "../call.ts";
import { numeral, t } from "../language.ts";
import { nameOf, nothingOpen } from "../opened.ts";
import type { Stage } from "../route.ts";
import { emptyState } from "../ui/controls.ts";
import { fill, h, span } from "../ui/dom.ts";
import { sleep } from "../ui/timing.ts";
import { recordView } from "./record_view.ts";
import { tableView } from "./table_view.ts";

const POLL_MS = 200;

/** Shows progress until all is read. Gives nothing if nothing is open, or the user has left. */
async function whenRead({ main, signal }: Stage): Promise<Status | null> {
  const [bar, count] = [h("progress"), span("muted")];
  for (let isFirst = true; !signal.aborted; isFirst = false) {
    const status = await call("status", {});
    if (status?.done === undefined) return status;
    const title = t(`${nameOf(status)} を読んでいます`, `Reading ${nameOf(status)}`);
    if (isFirst) fill(main, emptyState({ title }, Object.assign(bar, { ariaLabel: title }), count));
    if (status.done) Object.assign(bar, { max: status.files, value: status.done });
    if (status.files > 1) fill(count, `${numeral(Math.floor(status.done))} / ${numeral(status.files)}`);
    await sleep(POLL_MS);
  }
  return null;
}

export async function reviewView(stage: Stage): Promise<void> {
  const status = await whenRead(stage);
  if (status?.error) throw new Error(status.error);
  if (status) return await (stage.parameters.id ? recordView : tableView)(stage, status);
  fill(
    stage.main,
    nothingOpen({
      title: t("抽出した値を確かめる", "Check what was extracted"),
      text: t(
        "シラバス（HTML・PDF・表計算・テキスト）を開くと、確信度の低い順に並びます。元のページと見比べて、誤りをクリックで直せます。",
        "Open syllabi as HTML, PDF, spreadsheets or text. The least certain come first, each beside its page, where a click corrects a value.",
      ),
    }),
  );
}
