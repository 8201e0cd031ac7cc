import { type Answer, call } from "../call.ts";
import { t } from "../language.ts";
import { checkbox, field, select } from "../ui/controls.ts";
import { dialog } from "../ui/dialog.ts";
import { type Child, div, h } from "../ui/dom.ts";

export type ShownWatch = Answer<"watches">["watches"][0];
export type ItemNames = Answer<"watches">["items"];

export const KINDS = [
  ["text", t("文字", "Text")],
  ["link", t("リンク", "Links")],
  ["image", t("画像", "Images")],
  ["structure", t("構造", "Structure")],
  ["move", t("移動", "Moves")],
] as const;

const UNITS = [
  { sign: "w", seconds: 604_800, name: t("週間", "weeks") },
  { sign: "d", seconds: 86_400, name: t("日", "days") },
  { sign: "h", seconds: 3600, name: t("時間", "hours") },
  { sign: "m", seconds: 60, name: t("分", "minutes") },
  { sign: "s", seconds: 1, name: t("秒", "seconds") },
];
const DAY_SECONDS = 86_400;

/** A timer in the largest unit that divides it. */
function timerOf(seconds: number) {
  const unit = UNITS.find((unit) => seconds % unit.seconds === 0) ?? UNITS.at(-1)!;
  return { ...unit, count: seconds / unit.seconds };
}

export function timerText({ seconds }: ShownWatch): string {
  const { count, name } = timerOf(seconds);
  return t(`${count}${name}ごと`, `every ${count === 1 ? name.slice(0, -1) : `${count} ${name}`}`);
}

const group = (legend: string, ...boxes: Child[]) => h("fieldset", {}, h("legend", {}, legend), boxes);
const tickedIn = (fields: HTMLElement) =>
  Array.from(fields.querySelectorAll<HTMLInputElement>(":checked"), ({ value }) => value);

/** Adds a watch, or edits the given one. Gives its number, unless the user backs out. */
export async function watchDialog(allItems: ItemNames, watch?: ShownWatch): Promise<number | undefined> {
  const timer = timerOf(watch?.seconds ?? DAY_SECONDS);
  const text = { type: "text", spellcheck: false };
  const target = h("input", { ...text, value: watch?.url, required: true, disabled: !!watch, placeholder: "https://" });
  const name = h("input", { ...text, value: watch?.name });
  const count = h("input", { type: "number", min: "0", step: "any", required: true, value: `${timer.count}` });
  const unit = select(UNITS.map(({ sign, name }) => [sign, name]), { value: timer.sign, ariaLabel: t("単位", "Unit") });
  const kinds = group(
    t("数える変更の種類", "Kinds of change that count"),
    KINDS.map(([value, label]) => checkbox(label, { value, checked: watch?.kinds?.includes(value) ?? true })),
  );
  const least = h("input", { type: "number", min: "1", value: `${watch?.least ?? 1}` });
  const region = h("input", { ...text, className: "code", value: watch?.region, placeholder: "#main" });
  const ignore = h("textarea", { value: watch?.ignore?.join("\n"), placeholder: t("最終更新", "Last updated") });
  const items = group(
    t(
      "この項目の変更だけを数える（選ばなければページ全体）",
      "Count only these syllabus items (with none, the whole page)",
    ),
    allItems.map(({ key, name }) => checkbox(name, { value: key, checked: watch?.items?.includes(key) })),
  );
  const render = checkbox(
    t("ページのスクリプトを Chromium で実行してから比べる", "Run the page's scripts in Chromium first"),
    { checked: watch?.render },
  );
  let id: number | undefined;

  async function submit() {
    const ticked = tickedIn(kinds) as typeof KINDS[number][0][];
    if (!ticked.length) throw new Error(t("変更の種類を1つ以上選んでください。", "Tick at least one kind of change."));
    const settings = {
      name: name.value,
      every: count.value + unit.value,
      kinds: ticked.length < KINDS.length ? ticked : [],
      least: least.valueAsNumber > 1 ? least.valueAsNumber : 0,
      region: region.value,
      ignore: ignore.value.split("\n").map((line) => line.trim()).filter(Boolean),
      items: tickedIn(items),
      render: !!tickedIn(render).length,
    };
    id =
      await (watch
        ? call("editWatch", { id: watch.id, settings })
        : call("addWatch", { target: target.value, settings }));
  }

  const filter = h(
    "details",
    { open: !!(watch?.kinds ?? watch?.least ?? watch?.region ?? watch?.ignore ?? watch?.items) },
    h("summary", {}, t("フィルタ：何を変更とみなすか", "Filter: what counts as a change")),
    kinds,
    div(
      "row",
      field(t("比べる範囲（XPath かセレクタ）", "Part of the page (XPath or selector)"), region),
      field(t("最小の文字数", "Least characters"), least),
    ),
    field(
      t("無視する行", "Lines to ignore"),
      ignore,
      t(
        "1行に1つ。その文字を含む行か、/正規表現/ に合う部分を除きます。",
        "One a line: text that they contain, or a /pattern/.",
      ),
    ),
    items,
  );
  await dialog(
    {
      title: watch ? t("監視を編集", "Edit the watch") : t("監視を追加", "Add a watch"),
      action: watch ? t("保存", "Save") : t("追加", "Add"),
      submit,
    },
    field(
      t("アドレス", "Address"),
      target,
      watch ? undefined : t(
        "サイト全体なら、collect で集めたフォルダのパス。",
        "For a whole site, the path of a folder that collect has filled.",
      ),
    ),
    div(
      "row",
      field(t("名前（省略可）", "Name (optional)"), name),
      field(t("間隔", "Check every"), div("row", count, unit)),
    ),
    render,
    filter,
  );
  return id;
}
