import { enter, NoKey } from "./call.ts";
import { gatherView } from "./gather/gather_view.ts";
import { receiveView } from "./gather/receive_view.ts";
import { lang, switchLanguage, t } from "./language.ts";
import { openDialog } from "./open_dialog.ts";
import { reviewView } from "./review/review_view.ts";
import { currentRoute, go, linkTo, type Stage } from "./route.ts";
import { templatesView } from "./templates/templates_view.ts";
import { button, emptyState } from "./ui/controls.ts";
import { fill, h } from "./ui/dom.ts";
import { messageOf, toast } from "./ui/feedback.ts";
import { watchesView } from "./watches/watches_view.ts";

const VIEWS = [
  { name: "review", label: t("確認", "Review"), show: reviewView },
  { name: "templates", label: t("テンプレート", "Templates"), show: templatesView },
  { name: "gather", label: t("収集", "Gather"), show: gatherView },
  { name: "watches", label: t("監視", "Watches"), show: watchesView },
];

const brand = h("span", { className: "brand" }, h("span", { className: "seal", ariaHidden: "true" }, "調"), "Shirabe");
const links = VIEWS.map(({ name, label }) => h("a", { href: linkTo(name) }, label));
let showing = new AbortController();

async function show(view: (stage: Stage) => Promise<void>): Promise<void> {
  showing.abort();
  const { signal } = showing = new AbortController();
  // Each view gets an element of its own, so that a late answer cannot draw over the next.
  const main = h("main", { tabIndex: -1 });
  const route = currentRoute();
  document.querySelector("main")!.replaceWith(main);
  try {
    await view({ main, parameters: route.parameters, signal });
  } catch (error) {
    const title = error instanceof NoKey
      ? t("鍵が必要です", "A key is needed")
      : t("表示できません", "This cannot be shown");
    const retry = button(t("もう一度試す", "Try again"), () => go(route.view));
    fill(main, emptyState({ title, text: messageOf(error) }, location.pathname === "/" && retry));
  }
  if (!signal.aborted && document.activeElement === document.body) main.focus();
}

async function navigate(): Promise<void> {
  await enter();
  const view = VIEWS.find(({ name }) => name === currentRoute().view) ?? VIEWS[0]!;
  for (const [index, link] of links.entries()) link.ariaCurrent = VIEWS[index] === view ? "page" : null;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.title = `${view.label} · Shirabe`;
  await show(view.show);
}

document.documentElement.lang = lang;
addEventListener("unhandledrejection", (event) => toast(messageOf(event.reason), { isError: true }));

if (location.pathname === "/receive") {
  document.body.prepend(h("header", {}, brand), h("main"));
  await show(receiveView);
} else {
  const language = button(t("English", "日本語"), switchLanguage, { className: "quiet", lang: t("en", "ja") });
  const open = button(t("開く…", "Open…"), openDialog);
  const nav = h("nav", { ariaLabel: t("作業", "Jobs") }, links);
  document.body.prepend(h("header", {}, brand, nav, open, language), h("main"));
  addEventListener("hashchange", navigate);
  await navigate();
}
