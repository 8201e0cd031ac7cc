import type { Answer } from "../call.ts";
import { t } from "../language.ts";
import { type Child, div, h, span } from "../ui/dom.ts";
import { nameWithSwatch, valueList } from "../ui/values.ts";
import { levelOf } from "./confidence.ts";
import type { ShownItem, ValueEditor } from "./value_editor.ts";

interface ListOptions {
  editor: ValueEditor | undefined;
  onChoose(key: string): void;
  onFocus(key: string): void;
}

function stateOf({ isCorrected, was, evidence }: ShownItem): Child {
  if (isCorrected) return span("state done", was === undefined ? t("✓ 確認", "✓ checked") : t("✓ 修正", "✓ corrected"));
  return evidence && span(`state ${levelOf(evidence.confidence)}`, evidence.confidence.toFixed(2));
}

/** A record's items: those that it has, those that can be added, and under a fold all the rest. */
export function itemList({ items, extra }: Answer<"record">, { editor, onChoose, onFocus }: ListOptions): Child {
  const isOpen = ({ key }: ShownItem) => editor?.item.key === key;
  const { stated = [], absent = [], derived = [] } = Object.groupBy(
    items,
    (item) =>
      item.editable === undefined ? "derived" : item.text || item.isCorrected || isOpen(item) ? "stated" : "absent",
  );
  const rowOf = (item: ShownItem) =>
    h(
      "li",
      {},
      h(
        "button",
        {
          className: "entry",
          name: item.key,
          ariaExpanded: String(isOpen(item)),
          onclick: () => onChoose(item.key),
          onfocus: () => onFocus(item.key),
        },
        nameWithSwatch(item.name, item.colour),
        span(item.text ? "value" : "value muted", item.text || t("記載なし", "not stated")),
        stateOf(item),
      ),
      isOpen(item) && editor!.element,
    );
  const others = [...derived.filter(({ text }) => text).map(({ name, text }) => [name, text] as const), ...extra];
  return [
    h("ul", { className: "entries" }, stated.map(rowOf)),
    !!absent.length && h(
      "section",
      {},
      h("h3", {}, t("見つからなかった項目", "Not found on the page")),
      div(
        "chips",
        absent.map(({ key, name }) => h("button", { name: key, onclick: () => onChoose(key) }, `+ ${name}`)),
      ),
    ),
    !!others.length && h(
      "details",
      {},
      h("summary", {}, t("分解した値とその他の見出し", "Values taken apart, and other headings")),
      valueList(others),
    ),
  ];
}
