import { type Answer, call } from "../call.ts";
import { counted, dateTime, t } from "../language.ts";
import { go, linkTo, type Stage } from "../route.ts";
import { button, emptyState, PRIMARY } from "../ui/controls.ts";
import { confirmLoss } from "../ui/dialog.ts";
import { type Child, div, fill, h, span } from "../ui/dom.ts";
import { errorBox, reportIn, toast } from "../ui/feedback.ts";
import { withArrows } from "../ui/keys.ts";
import { sleep } from "../ui/timing.ts";
import { type ItemNames, KINDS, type ShownWatch, timerText, watchDialog } from "./watch_dialog.ts";
import { WatchHistory } from "./watch_history.ts";

const POLL_MS = 1000;

const nameOf = ({ name, url }: ShownWatch) => name ?? url.replace(/^https?:\/\//, "");
const stateOf = ({ state, statusName }: ShownWatch) => span(`status ${state.status}`, statusName);

function watchLink(watch: ShownWatch, currentId: number): HTMLElement {
  const link = h(
    "a",
    {
      className: "event",
      href: linkTo("watches", { id: `${watch.id}` }),
      ariaCurrent: watch.id === currentId ? "true" : null,
    },
    h("strong", { title: watch.url }, nameOf(watch)),
    div("row muted", stateOf(watch), timerText(watch), " · ", counted(watch.state.latest ?? 0, "版", "version")),
  );
  return h("li", {}, link);
}

function factsOf(watch: ShownWatch, allItems: ItemNames): Child {
  const { url, state, dueAt, kinds, least, region, ignore = [], items } = watch;
  const filters = [
    ...KINDS.filter(([kind]) => kinds?.includes(kind)).map(([, name]) => name),
    ...allItems.filter(({ key }) => items?.includes(key)).map(({ name }) => name),
    ...least ? [t(`${least}文字以上`, `${least} characters or more`)] : [],
    ...region ? [region] : [],
    ...ignore.map((text) => t(`無視: ${text}`, `ignoring ${text}`)),
  ];
  return [
    div("muted wraps", url),
    div(
      "row wrapping",
      stateOf(watch),
      state.checkedAt && span("", span("muted", t("前回 ", "Checked ")), dateTime(state.checkedAt, "medium")),
      span("", span("muted", t("次回 ", "Next ")), dateTime(dueAt, "medium")),
      filters.map((text) => span("chip", text)),
    ),
    state.problem &&
    h("p", { className: "problem" }, t("前回の確認に失敗しました: ", "The last check failed: "), state.problem),
  ];
}

async function remove(watch: ShownWatch): Promise<void> {
  const text = t("保存した版と通知もすべて削除されます。", "All its versions and notices are deleted with it.");
  const question = t(`「${nameOf(watch)}」の監視をやめますか？`, `Stop watching “${nameOf(watch)}”?`);
  if (!await confirmLoss(question, { action: t("削除", "Remove"), text })) return;
  await call("removeWatch", { id: watch.id });
  go("watches");
}

/** Every watch with its state, and the history of one. It follows the timers as they run. */
export async function watchesView({ main, parameters, signal }: Stage): Promise<void> {
  const first = await call("watches", {});
  const edit = (watch?: ShownWatch) =>
    watchDialog(first.items, watch).then((id) => id && go("watches", { id: `${id}` }));
  const add = button(t("+ 監視を追加", "+ Add a watch"), () => edit(), PRIMARY);
  const note = t("タイマーは、ワークベンチが動いている間だけ進みます。", "Timers run while the workbench is running.");
  const chosen = first.watches.find(({ id }) => `${id}` === parameters.id) ?? first.watches[0];
  if (!chosen) {
    const text = t(
      "ページを定期的に取得し、どこが変わったかを示します。",
      "A watch fetches a page on a timer, and shows what has changed. ",
    ) + note;
    return void fill(main, emptyState({ title: t("ページの変更を見張る", "Watch pages for changes"), text }, add));
  }

  let watch = chosen;
  let drawn = "";
  const list = withArrows(h("ul", { className: "timeline", ariaLabel: t("監視", "Watches") }), "a");
  const [facts, problem, history] = [div("facts"), errorBox(), new WatchHistory(watch.id)];
  const focusCurrent = () => list.querySelector<HTMLElement>("[aria-current]")?.focus();
  async function draw({ watches, problem: stopped }: Answer<"watches">): Promise<void> {
    if (stopped) throw new Error(t("タイマーが止まりました: ", "The timers have stopped: ") + stopped);
    if (signal.aborted || drawn === (drawn = JSON.stringify(watches))) return;
    const same = watches.find(({ id }) => id === chosen!.id);
    if (!same) return go("watches");
    const focused = [...list.querySelectorAll("a")].indexOf(document.activeElement as HTMLAnchorElement);
    fill(list, watches.map((own) => watchLink(own, same.id))).querySelectorAll("a")[focused]?.focus();
    fill(facts, factsOf(watch = same, first.items));
    await history.refresh();
  }
  const refresh = () => reportIn(problem, async () => await draw(await call("watches", {})));
  async function check() {
    const before = watch.state.latest;
    await call("checkWatch", { id: watch.id });
    await refresh();
    if (watch.state.latest === before && !watch.state.problem) toast(t("変更はありません", "Nothing has changed"));
  }

  const toolbar = div(
    "toolbar",
    h("h1", {}, nameOf(watch)),
    span("spacer"),
    button(t("今すぐ確認", "Check now"), check),
    button(t("編集", "Edit"), () => edit(watch)),
    button(t("削除", "Remove"), () => remove(watch), { className: "danger" }),
  );
  const side = h("aside", {}, h("section", {}, add), list, h("section", { className: "hint" }, note));
  fill(main, div("split narrow", side, div("stack", toolbar, problem, facts, history.element)));
  await reportIn(problem, () => draw(first));
  focusCurrent();
  (async () => {
    while (await sleep(POLL_MS), !signal.aborted) if (!document.hidden) await refresh();
  })();
}
