import { call, download } from "../call.ts";
import { counted, numeral, t } from "../language.ts";
import { button, emptyState, keyHints, menu, PRIMARY } from "../ui/controls.ts";
import { type Child, div, fill, h, span } from "../ui/dom.ts";
import { errorBox, reportIn } from "../ui/feedback.ts";
import { cell, table } from "../ui/table.ts";

const EXAMPLES = [
  [
    t("科目と単位数", "Courses and their credits"),
    `SELECT ?title ?code ?credits WHERE {
  ?course a schema:Course ; schema:name ?title .
  OPTIONAL { ?course schema:courseCode ?code }
  OPTIONAL { ?course schema:numberOfCredits/schema:value ?credits }
} ORDER BY ?code`,
  ],
  [
    t("教員ごとの科目数", "Courses by instructor"),
    `SELECT ?instructor (COUNT(?course) AS ?courses) WHERE {
  ?course schema:instructor/schema:name ?instructor
} GROUP BY ?instructor ORDER BY DESC(?courses)`,
  ],
  [
    t("使われているプロパティ", "Properties in use"),
    "SELECT ?property (COUNT(*) AS ?uses) WHERE { ?s ?property ?o }\nGROUP BY ?property ORDER BY DESC(?uses)",
  ],
  [
    t("すべての文とそのページ", "Every statement, with its page"),
    "SELECT ?page ?s ?p ?o WHERE { GRAPH ?page { ?s ?p ?o } }",
  ],
] as const;

/** SPARQL over the gathered statements. */
export function queryPanel(): Child {
  const [problem, answer, count] = [errorBox(), div("list"), span("muted")];
  const value = localStorage.getItem("query") ?? EXAMPLES[0][1];
  const box = h("textarea", { className: "code", ariaLabel: "SPARQL", spellcheck: false, value });
  const run = button(t("実行", "Run"), () => reportIn(problem, ask), PRIMARY);

  let asked = 0;

  async function ask(): Promise<void> {
    fill(answer);
    fill(count);
    const own = ++asked;
    const { columns, rows, total } = await call("query", { sparql: box.value });
    if (own !== asked) return;
    const cells = rows.map((row) => columns.map((name) => cell(`${row[name] ?? ""}`, "wraps")));
    const none = {
      title: t("該当する文がありません", "Nothing matches"),
      text: t("「例」から始めると簡単です。", "An example is a good place to start."),
    };
    fill(answer, total ? table(columns, cells) : emptyState(none));
    const first = numeral(rows.length);
    fill(
      count,
      counted(total, "件", "row"),
      total > rows.length && t(`（先頭${first}件を表示）`, `; the first ${first} are shown`),
    );
  }

  function useExample(sparql: string): void {
    localStorage.setItem("query", box.value = sparql);
    run.click();
  }

  box.oninput = () => localStorage.setItem("query", box.value);
  box.onkeydown = ({ key, ctrlKey, metaKey }) => void (key === "Enter" && (ctrlKey || metaKey) && run.click());
  const examples = menu(t("例", "Examples"), EXAMPLES.map(([name, sparql]) => [name, () => useExample(sparql)]));
  const save = button(
    t("結果を CSV で保存", "Save the answer as CSV"),
    () => download("downloadAnswer", { sparql: box.value }),
  );
  const hint = t(
    "schema:、dcterms:、rdf: などの接頭辞は宣言済みです。",
    "The prefixes schema:, dcterms:, rdf: and others are declared already.",
  );
  // An example is known to end quickly, which the user's own query is not. The button stays free for that one.
  if (EXAMPLES.some(([, sparql]) => sparql === value)) reportIn(problem, ask);
  return [
    div("query", box, div("actions", run, span("hint", hint), span("spacer"), examples, save), problem),
    answer,
    h("footer", {}, keyHints([["Ctrl Enter", t("実行", "run")]]), span("spacer"), count),
  ];
}
