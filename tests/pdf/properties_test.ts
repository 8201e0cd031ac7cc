import { deepStrictEqual, ok } from "node:assert";
import * as fc from "fast-check";
import { ShirabeError } from "../../lib/base/mod.ts";
import { frame, makePdf, read, readBytes, row, rowsOf, rule, shade, text, textsOf } from "./make_pdf.ts";
import { runs } from "../scratch.ts";

const RUNS = { seed: 1, numRuns: runs(30) };
const between = (min: number, max: number) => fc.integer({ min, max });
const SENTENCE = "この文は、どの頁も空にならないように置く。";

Deno.test("any ruled table is read back cell by cell, wherever its pages break", async () => {
  const word = fc.string({ unit: fc.constantFrom(..."授業計画あいうAB12"), minLength: 1, maxLength: 6 });
  const table = between(2, 5).chain((width) =>
    fc.array(fc.array(word, { minLength: width, maxLength: width }), { minLength: 2, maxLength: 12 })
  );
  await fc.assert(
    fc.asyncProperty(table, between(1, 12), async (cells, breakAt) => {
      const rows = cells.map(([first, ...rest], i) => [`${first}${i}`, ...rest]);
      const draw = (part: string[][]) =>
        part.map((own, i) => row(200 + i * 20, [50, 150, 250, 350, 450, 550], own)).join("");
      const page = await read(text(50, 150, SENTENCE) + draw(rows.slice(0, breakAt)), draw(rows.slice(breakAt)));
      deepStrictEqual(rowsOf(page), rows);
    }),
    RUNS,
  );
});

Deno.test("no character is lost or repeated, whatever is drawn around it", async () => {
  const [x, y, size] = [
    between(4, 45).map((n) => n * 10),
    between(12, 70).map((n) => n * 10),
    between(0, 30).map((n) => n * 10),
  ];
  const shape = fc.tuple(between(0, 3), x, y, size, size).map(([kind, x, y, width, height]) =>
    [frame(x, y, width, height), shade(x, y, width, height), rule(x, y, x + width, y), rule(x, y, x, y + height)][kind]!
  );
  const page = fc.record({
    shapes: fc.array(shape, { maxLength: 25, size: "max" }),
    words: fc.array(fc.tuple(x, y, between(1, 9), between(7, 14)), { maxLength: 50, size: "max" }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(page, { minLength: 1, maxLength: 3 }), async (pages) => {
      let written = "";
      const fresh = (length: number) => {
        for (let i = 0; i < length; i++) written += kanji(written.length);
        return written.slice(-length);
      };
      const contents = pages.map(({ shapes, words }) =>
        shapes.join("") + text(50, 400, fresh(12)) +
        words.map(([x, y, length, size]) => text(x, y, fresh(length), { size })).join("")
      );
      const found = textsOf(await read(...contents)).join("").replace(/\s/g, "");
      deepStrictEqual([...found].sort().join(""), [...written].sort().join(""));
    }),
    RUNS,
  );
});

/** A different kanji for each number: those of JIS X 0208, which every Japanese font has. */
const kanji = (number: number) =>
  new TextDecoder("euc-jp").decode(Uint8Array.of(0xb0 + Math.floor(number / 94), 0xa1 + number % 94));

Deno.test("a corrupted PDF is read or refused with a cause", async () => {
  const sound = makePdf([text(50, 150, SENTENCE) + row(200, [50, 150, 450], ["科目名", "統計学入門"])]);
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(between(0, sound.length - 1), between(32, 126)), { minLength: 1, maxLength: 20 }),
      async (edits) => {
        const bytes = sound.slice();
        for (const [at, byte] of edits) bytes[at] = byte;
        await readBytes(bytes).catch((error) => ok(error instanceof ShirabeError, error));
      },
    ),
    RUNS,
  );
});
