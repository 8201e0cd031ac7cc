import { type Answer, call } from "../call.ts";
import { dateTime, t } from "../language.ts";
import { emptyState, select } from "../ui/controls.ts";
import { type Child, div, fill, h, span } from "../ui/dom.ts";
import { withArrows } from "../ui/keys.ts";
import { PageFrame } from "../ui/page_frame.ts";
import { latestOnly } from "../ui/timing.ts";

type History = Answer<"history">;

const NOTICE_NAMES: Record<History["notices"][0]["kind"], string> = {
  changed: t("変更", "Changed"),
  reverted: t("元に戻った", "Reverted"),
  flipping: t("往復している", "Flipping"),
  gone: t("なくなった", "Gone"),
  failing: t("失敗が続いている", "Failing"),
  back: t("復旧", "Back"),
};

const versionName = (number: number) => t(`第${number}版`, `Version ${number}`);

/** One watch's versions and notices, beside the difference between any two versions. */
export class WatchHistory {
  readonly element: HTMLElement = div("history");
  readonly #frame = new PageFrame(t("差分", "The difference"));
  readonly #timeline = withArrows(h("ol", { className: "timeline", ariaLabel: t("履歴", "History") }), "button");
  readonly #choice = div("caption");
  readonly #latest = latestOnly();
  #history: History = { versions: [], notices: [] };
  /** Until the user chooses, it follows the newest two versions. */
  #chosen: [number, number] | undefined;
  readonly id: number;

  constructor(id: number) {
    this.id = id;
  }

  async refresh(): Promise<void> {
    const history = await call("history", { id: this.id });
    if (this.element.firstChild && JSON.stringify(history) === JSON.stringify(this.#history)) return;
    this.#history = history;
    const newest = history.versions.at(-1)?.number;
    if (!newest) {
      const text = t("最初の取得が終わると、ここに表示されます。", "It appears here once it has been fetched.");
      return void fill(this.element, emptyState({ title: t("まだ版がありません", "No version yet"), text }));
    }
    if (!this.#timeline.parentNode) fill(this.element, div("stack", this.#choice, this.#frame.element), this.#timeline);
    fill(this.#timeline, this.#events());
    await this.#compare(this.#chosen ?? [Math.max(1, newest - 1), newest]);
  }

  #events(): Child {
    const { versions, notices } = this.#history;
    const unreported = versions.filter(({ number }) => !notices.some(({ to }) => to === number));
    const events = [
      ...notices.map(({ kind, ...notice }) => ({ ...notice, name: NOTICE_NAMES[kind] })),
      ...unreported.map(({ number, at }) => ({
        at,
        name: number > 1 ? t("通知しない変更", "Not reported") : t("最初の取得", "First seen"),
        text: "",
        from: Math.max(1, number - 1),
        to: number,
      })),
    ];
    return events.sort((a, b) => b.at.localeCompare(a.at)).map(({ at, name, text, from, to }) => {
      const content = [
        div("row", h("strong", {}, name), to && span("chip", versionName(to))),
        div("muted", dateTime(at, "medium")),
        text && div("value", text),
      ];
      const onclick = () => this.#compare(this.#chosen = [from!, to!]);
      return h(
        "li",
        {},
        from && to
          ? h("button", { className: "event", value: `${from},${to}`, onclick }, content)
          : div("event", content),
      );
    });
  }

  async #compare([from, to]: [number, number]): Promise<void> {
    const options = this.#history.versions.toReversed().map(({ number, at }) =>
      [`${number}`, `${versionName(number)} · ${dateTime(at)}`] as const
    );
    const focused = [...this.#choice.children].indexOf(document.activeElement!);
    const onchange = () => this.#compare(this.#chosen = [Number(earlier.value), Number(later.value)]);
    const earlier = select(options, { value: `${from}`, ariaLabel: t("比較元", "From"), onchange });
    const later = select(options, { value: `${to}`, ariaLabel: t("比較先", "To"), onchange });
    fill(
      this.#choice,
      earlier,
      span("muted", "→"),
      later,
      span("spacer"),
      h("del", {}, t("削除", "deleted")),
      h("ins", {}, t("追加", "inserted")),
    );
    (this.#choice.children[focused] as HTMLElement | undefined)?.focus();
    for (const event of this.#timeline.querySelectorAll("button")) {
      event.ariaCurrent = event.value === `${from},${to}` ? "true" : null;
    }
    const html = await this.#latest(call("difference", { id: this.id, from, to }));
    if (html) this.#frame.show(html);
  }
}
