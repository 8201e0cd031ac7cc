import type { Binding, Statement } from "../../../template/mod.ts";
import { t } from "../language.ts";
import { button, checkbox, field, select } from "../ui/controls.ts";
import { div, fill, h } from "../ui/dom.ts";
import { errorBox, reportIn } from "../ui/feedback.ts";
import { onKeys } from "../ui/keys.ts";
import { afterPause } from "../ui/timing.ts";

interface FormOptions {
  /** With its prefix. */
  property: string;
  /** Where the learned XPath disagrees with the picks. */
  problems: readonly string[];
  /** Throws if the template would not do. */
  change(changes: Partial<Statement>): Promise<void>;
  changeProperty(property: string): Promise<void>;
  remove(): Promise<void>;
  pickByKeyboard(): void;
}

/** Longer than a search waits, since half an XPath is an error. */
const TYPING_PAUSE_MS = 500;
const XSD = "http://www.w3.org/2001/XMLSchema#";
const DATATYPES = [
  ["", t("文字列", "Text")],
  [`${XSD}integer`, t("整数", "Integer")],
  [`${XSD}decimal`, t("小数", "Decimal")],
  [`${XSD}date`, t("日付", "Date")],
] as const;

function bindingFields(binding: Binding, changed: () => void): HTMLElement {
  const code = { className: "code", spellcheck: false };
  const xpath = h("textarea", { ...code, value: binding.xpath, placeholder: "//th[.='…']/following-sibling::td[1]" });
  const pattern = h("input", {
    ...code,
    type: "text",
    value: binding.pattern ?? "",
    placeholder: t("なし（全体）", "none (all of it)"),
  });
  const join = checkbox(t("複数の要素を1つの文章にする", "Join the parts into one passage"), { checked: binding.join });
  const fields = div(
    "binding",
    field("XPath", xpath),
    field(t("切り出す正規表現", "Pattern to cut out"), pattern),
    join,
  );
  xpath.onkeydown = onKeys({ Enter() {} });
  fields.oninput = () => {
    const isJoined = join.querySelector("input")!.checked;
    Object.assign(binding, {
      xpath: xpath.value.trim(),
      pattern: pattern.value || undefined,
      join: isJoined || undefined,
    });
    changed();
  };
  return fields;
}

function constraintFields(statement: Statement, change: (changes: Partial<Statement>) => unknown): HTMLElement {
  const isOn = ({ target }: Event) => (target as HTMLInputElement).checked;
  const [own = ""] = statement.datatypes ?? [];
  const known = DATATYPES.some(([iri]) => iri === own);
  const datatype = select(known ? DATATYPES : [...DATATYPES, [own, own.replace(XSD, "xsd:")]], {
    value: own,
    ariaLabel: t("データ型", "Datatype"),
    onchange: () => change({ datatypes: datatype.value ? [datatype.value] : undefined }),
  });
  return div(
    "row",
    checkbox(t("必須", "Required"), {
      checked: !!statement.min,
      onchange: (event) => change({ min: Number(isOn(event)) }),
    }),
    checkbox(t("複数可", "Repeatable"), {
      checked: statement.max !== 1,
      onchange: (event) => change({ max: isOn(event) ? undefined : 1 }),
    }),
    statement.kind !== "nonliteral" && !statement.description && datatype,
  );
}

/** A statement's XPath and constraints, applied as they are typed. */
export function statementForm(statement: Statement, options: FormOptions): HTMLElement {
  const problem = errorBox(options.problems.join("\n"));
  const change = (changes: Partial<Statement>) => reportIn(problem, () => options.change(changes));
  const bindings = structuredClone(statement.bindings?.length ? statement.bindings : [{ xpath: "" }]);
  const changed = afterPause(() => change({ bindings: bindings.filter(({ xpath }) => xpath) }), TYPING_PAUSE_MS);
  const list = div("bindings");
  const drawBindings = () => fill(list, bindings.map((binding) => bindingFields(binding, changed)));
  const property = h("input", { type: "text", className: "code", value: options.property, spellcheck: false });
  property.onchange = () => reportIn(problem, () => options.changeProperty(property.value));
  function addBinding() {
    bindings.push({ xpath: "" });
    drawBindings().lastElementChild!.querySelector("textarea")!.focus();
  }
  const more = h(
    "details",
    {},
    h("summary", {}, t("その他", "More")),
    field(t("プロパティ", "Property"), property),
    div(
      "actions",
      button(t("XPath を追加", "Add another XPath"), addBinding),
      button(t("項目を削除", "Remove statement"), () => reportIn(problem, options.remove), { className: "danger" }),
    ),
  );
  const pick = button(t("ページから選ぶ", "Pick on the page"), options.pickByKeyboard);
  const hint = !statement.bindings?.length &&
    div("hint", t("右のページで値をクリックしてください。", "Click its value on the page."));
  return div("editor", div("actions", pick, hint), drawBindings(), problem, constraintFields(statement, change), more);
}
