import { hasJapanese } from "../../text/mod.ts";
import type { GradingWeight } from "../course.ts";
import type { Item } from "../item.ts";

const SHARE = /(\d{1,3}(?:\.\d)?)\s*(%|点(?!以|未|満点中)|割(?!合))(?!\s*(?:以[上下]|未満|を超|[~-]))/g;
const TICK = /^[○◯〇◎●△✓✔レ]$/;
const MOST_LINES_OF_NAMES = 8;
const TOTAL = /合計|総合|^計$|total|満点/i;

/** The words just before a share: `…と期末試験(` gives 期末試験. */
function methodBefore(text: string): string {
  const clause = text.replace(/[\s(:=[約をがはで]+$|の?(?:割合|比率|配点)[\s(:はを]*$/g, "").replace(/\([^()]*\)$/, "")
    .split(/[、,。;\n\t+]|\. |(?:評価|成績)は|^[\s)\]]*(?:程度)?[\s)]*(?:および|及び|と|and\b|[・/])/).findLast((
      part,
    ) => part.trim());
  return (clause ?? "").replace(/^[\s)\]・*●○■-]*(?:\(?\d[.)]\s*)?|[\s:]+$/g, "");
}

function sharesInText(text: string): GradingWeight[] {
  let end = 0;
  return Array.from(text.matchAll(SHARE), (match) => {
    const method = methodBefore(text.slice(Math.max(end, match.index - 60), match.index));
    end = match.index + match[0].length;
    return { method, percent: Number(match[1]) * (match[2] === "割" ? 10 : 1) };
  });
}

const isNumber = (cell = "") => /^\d{1,3}\s*%?$/.test(cell);

/** Rows such as `レポート ⇥ 40`. The name is the first line of its cell, where the cell holds a translation too. */
function sharesInRows(rows: string[][]): GradingWeight[] {
  return rows.flatMap((cells, row) => {
    const at = cells.findLastIndex((cell, index) => index > 0 && isNumber(cell));
    const method = cells.slice(0, Math.max(0, at)).find((cell) => /\p{L}/u.test(cell));
    if (!method) return [];
    const above = rows[row - 1]?.length === 1 ? rows[row - 1]![0]! : "";
    const isTranslation = !hasJapanese(method) && hasJapanese(above) && above.length <= 16 && !above.includes("。");
    return [{ method: isTranslation ? above : method, percent: parseInt(cells[at]!) }];
  });
}

/** A row of methods above a row of numbers. */
function sharesInColumns(rows: string[][]): GradingWeight[] {
  const at = rows.findIndex((cells) => cells.filter(isNumber).length >= 2);
  const numbers = rows[at]?.filter(isNumber) ?? [];
  // Rows of ticks may stand between the two, and a name may be broken across lines.
  const above = rows.slice(0, Math.max(0, at)).filter((cells) => !cells.some((cell) => TICK.test(cell))).slice(
    -MOST_LINES_OF_NAMES,
  );
  let names = above.pop() ?? [];
  while (names.length < numbers.length && above.length) {
    names = `${above.pop()!.join("\t")}${names.join("\t")}`.split("\t");
  }
  const methods = names.slice(-numbers.length);
  return methods.length === numbers.length
    ? methods.map((method, i) => ({ method, percent: parseInt(numbers[i]!) }))
    : [];
}

/** The opening shares that add up to 100. Later percentages are pass marks and attendance rules. */
function wholeMark(shares: GradingWeight[]): GradingWeight[] | undefined {
  const named = shares.filter(({ method, percent }) => /\p{L}/u.test(method) && percent > 0 && !TOTAL.test(method));
  let sum = 0;
  const count = named.findIndex(({ percent }) => (sum += percent) >= 99) + 1;
  return count && sum <= 101 ? named.slice(0, count) : undefined;
}

export const gradingWeights: Item<"gradingWeights"> = {
  key: "gradingWeights",
  names: { ja: "評価の割合", en: "Grading weights" },
  kind: "derived",
  type: { of: { method: { of: "text", required: true }, percent: { of: "number", required: true } }, list: true },
  derive({ grading }) {
    if (!grading || !/[\d０-９]/.test(grading)) return undefined;
    const text = grading.replace(/[０-９％（）：，．＝＋]/g, (wide) => wide.normalize("NFKC"));
    const rows = text.includes("\t") ? text.split("\n").map((line) => line.split("\t")) : [];
    return wholeMark(sharesInColumns(rows)) ?? wholeMark(sharesInRows(rows)) ?? wholeMark(sharesInText(text));
  },
};
