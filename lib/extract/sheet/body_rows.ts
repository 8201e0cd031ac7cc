import { nearest, statedIn } from "./context.ts";
import { type BodyRow, cellOf, columnsOf, type Field, type List, type Readers, type Row } from "./list.ts";
import { EXTRA } from "./row_candidates.ts";

/** One header of a sheet, with the rows above and below it. */
export interface Stretch {
  titles: Row[];
  header: Row[];
  body: Row[];
}

const TOTAL = /^(?:[合小総]?\s*計|以\s*上|以下余白|(?:sub|grand )?totals?)\s*(?:$|[(（:：\d０-９])/i;
const REMARK = /^(?:[※*＊#]|[(（]?注[\d０-９)）:：.\s]|備考\s*[:：]|notes?\s*:|source\s*:|出典)|。$/i;
const SECTION =
  /^[【■□◆◇●▼<＜〈《[［]|(?:科目群?|学部|学科|研究科|専攻|コース|課程|[前後]期|学期|通年|年次?|年度|曜日?|courses)[)）]?$/i;
/** The title of a whole sheet outlasts the titles of its parts. */
const LASTING = ["institution", "academicYear"];

type Kind = "course" | "section" | "remark";

function kindOf(row: Row, list: Pick<List, "columns">, { reader }: Readers): Kind {
  const first = row.cells.findIndex((cell, column) => cell && !row.repeated.has(column));
  const text = row.cells[first] ?? "";
  const names = columnsOf(list, "title", "code").map((column) => cellOf(row, column)).filter(Boolean);
  if (names.length ? names.some((name) => TOTAL.test(name)) : row.cells.some((cell) => TOTAL.test(cell))) {
    return "remark";
  }
  const isAlone = list.columns.length > 1 && row.cells.every((cell) => !cell || cell === text);
  if (!isAlone) return "course";
  const { item = EXTRA } = list.columns[first] ?? {};
  const isLeading = first <= (columnsOf(list, "title", "code")[0]?.index ?? 0);
  // Further right, a lone cell continues the course above it.
  if (!isLeading && item !== "title") return "course";
  if (REMARK.test(text)) return "remark";
  if (item === "title") return SECTION.test(text) ? "section" : "course";
  return item === "code" && reader.factsIn(text).has("code") ? "course" : "section";
}

/**
 * Gives the function that takes a sheet's stretches in order, and returns their course rows, each with what the titles
 * and sections above it state. A run of section rows replaces as many of the innermost ones before it.
 */
export function bodyRows(
  ofSheet: readonly Field[],
  { placeOf, readers }: { placeOf: List["placeOf"]; readers: Readers },
): (stretch: Stretch, list: Pick<List, "columns">) => BodyRow[] {
  const lasting = [...ofSheet];
  let titles: Field[][] = [];
  let sections: Field[][] = [];
  const replaced = (
    levels: Field[][],
    run: Field[][],
  ) => [...levels.slice(0, Math.max(0, levels.length - run.length)), ...run];
  const cellsOf = ({ index, cells }: Row, label: string) =>
    cells.flatMap((text, column) => text ? [{ label, text, place: placeOf(index, column) }] : []);

  return (stretch, list) => {
    if (stretch.titles.length) {
      const stated = stretch.titles.map((row) => statedIn(cellsOf(row, "title row"), readers));
      lasting.push(...nearest(stated.flat()).filter(({ item }) => LASTING.includes(item)));
      titles = replaced(titles, stated);
      sections = [];
    }
    const rows: BodyRow[] = [];
    let context: Field[] | undefined;
    let run: Field[][] = [];
    for (const row of stretch.body) {
      const kind = kindOf(row, list, readers);
      if (kind === "section") {
        const [cell] = cellsOf(row, "section row");
        run.push([...statedIn([cell!], readers), { ...cell!, item: EXTRA }]);
      } else if (kind === "course") {
        if (run.length) [sections, run, context] = [replaced(sections, run), [], undefined];
        context ??= nearest([...lasting, ...titles.flat(), ...sections.flat()]);
        rows.push({ ...row, context });
      }
    }
    return rows;
  };
}
