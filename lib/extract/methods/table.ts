import { continuesRowAbove } from "../decision/continuity.ts";
import { type Method, never } from "./method.ts";
import { shapeOf } from "./text_shape.ts";

const COLUMN_NAMES: Record<string, RegExp> = {
  plan: /^(?:\(?実施回|第?回数?|週|week|no\.?)[\s/／(（].*(?:内容|項目|テーマ|計画|topic)|(?:授業|学習|講義)[項要]目/i,
  grading: /割合|比率|配点|評価(?:方法|基準|項目)|percent|weight/i,
  textbooks: /書名|著者|出版社|ISBN|publisher/i,
};

/** Table structure: a table is known by its column names, or by a column that counts up or adds up to 100. */
export const table: Method = {
  name: "table",
  by: "structure",
  isDefault: never,
  start: ({ reader }) => ({
    vote(ballot) {
      for (const [index, candidate] of ballot.candidates.entries()) {
        const { text } = candidate;
        const above = continuesRowAbove(candidate) &&
          ballot.tallies[index - 1]?.find(({ item, score }) => score > 1 && reader.isLong(item));
        if (above) ballot.add(index, above.item, 1.6);
        if (ballot.isSettled(index) || !text.includes("\t")) continue;
        const rows = text.split("\n").filter((line) => line.includes("\t"));
        const { meetings, numbered } = shapeOf(rows.join("\n"));
        const percent = rows.reduce((sum, row) => sum + Number(row.match(/\t(\d{1,3})\s*[%％]?(?:\t|$)/)?.[1] ?? 0), 0);
        const named = Object.keys(COLUMN_NAMES).find((key) =>
          COLUMN_NAMES[key]!.test(rows[0]!) && !/\d/.test(rows[0]!)
        );
        const key = named ??
          (percent === 100 ? "grading" : meetings + numbered > rows.length / 2 &&
              (meetings || rows.filter((row) => /できる[。．]?(?:\t\S+)?$/.test(row)).length < rows.length / 2 ||
                rows.length > 6)
            ? "plan"
            : undefined);
        if (key) ballot.add(index, key, named || rows.length > 2 ? 2 : 1.2);
      }
    },
  }),
};
