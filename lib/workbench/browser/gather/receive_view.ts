import type { SentPage } from "../../../collect/mod.ts";
import { call } from "../call.ts";
import { t } from "../language.ts";
import type { Stage } from "../route.ts";
import { button, emptyState, PRIMARY } from "../ui/controls.ts";
import { div, fill, h, span } from "../ui/dom.ts";
import { sleep } from "../ui/timing.ts";
import { COPY_LABEL } from "./bookmarklet.ts";
import { methodChip, readingOf } from "./reading.ts";

/** The button wakes only after it has been in front this long, so that no site can catch a click meant for itself. */
const ARMING_MS = 600;
const CLOSING_MS = 900;
const PATIENCE_MS = 1500;

/** Tells the workbench's other tabs that a page has been added. */
export const ADDED_CHANNEL = "gathered";

function sentPage(data: unknown): SentPage | undefined {
  const { url, html } = (data ?? {}) as Partial<SentPage>;
  return typeof url === "string" && typeof html === "string" ? { url, html } : undefined;
}

/** The one page that the opening window sends, or that the user pastes. The sender learns only that we are here. */
function received(): Promise<SentPage> {
  return new Promise((resolve, reject) => {
    addEventListener("message", ({ source, origin, data }) => {
      const page = source === opener ? sentPage(data) : undefined;
      // The browser vouches for the origin, so one site cannot file a page under another's address.
      if (page && origin !== "null" && URL.parse(page.url)?.origin === origin) resolve(page);
      else if (page) {
        reject(
          new Error(t(
            "送り元のサイトのページしか収集できません。手元のファイルは「確認」で開いてください。",
            "Only a page of the web site that sent it can be gathered. Open local files in Review.",
          )),
        );
      }
    });
    addEventListener("paste", ({ clipboardData }) => {
      const text = clipboardData?.getData("text") ?? "";
      const page = text.startsWith('{"url":') && sentPage(JSON.parse(text));
      if (page) resolve(page);
    });
    opener?.postMessage("ready", "*");
  });
}

function arm(add: HTMLButtonElement): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function restart() {
    add.disabled = true;
    clearTimeout(timer);
    if (!document.hasFocus()) return;
    timer = setTimeout(() => {
      add.disabled = false;
      add.focus();
    }, ARMING_MS);
  }
  for (const name of ["focus", "blur", "resize"]) addEventListener(name, restart);
  restart();
}

/** The window that the bookmarklet opens. Nothing is saved unless the user asks for it here. */
export async function receiveView({ main }: Stage): Promise<void> {
  const arrival = received();
  const text = t(
    `ページが届かないときは、元のページの右上に出る「${COPY_LABEL}」を押してから、ここに貼り付けてください（Ctrl+V / ⌘V）。`,
    `If it does not arrive, press “${COPY_LABEL}” at the top right of the page, and paste it here (Ctrl+V or ⌘V).`,
  );
  const waiting = setTimeout(
    () => fill(main, emptyState({ title: t("ページを待っています", "Waiting for the page"), text })),
    opener ? PATIENCE_MS : 0,
  );
  const page = await arrival.finally(() => clearTimeout(waiting));
  const reading = await call("previewPage", page);
  const add = button(t("コレクションに追加", "Add to the collection"), async () => {
    await call("addPage", page);
    new BroadcastChannel(ADDED_CHANNEL).postMessage(null);
    fill(main, emptyState({ title: t("✓ 追加しました", "✓ Added"), text: reading.title }));
    await sleep(CLOSING_MS);
    close();
  }, PRIMARY);
  // A key that is held down from the other window must not press it either.
  add.onkeydown = (event) => void (event.repeat && event.preventDefault());
  fill(
    main,
    div(
      "sheet",
      h("h1", {}, reading.title),
      div("source", methodChip(reading), span("muted", reading.url)),
      readingOf(reading),
    ),
    h("footer", {}, span("spacer"), button(t("キャンセル", "Cancel"), () => close()), add),
  );
  arm(add);
}
