import type { PrintedTable } from "./markdown.ts";

const COMMANDS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  // After the `\\` that ends a row, these would be read as its options.
  "[": "{[}",
  "*": "{*}",
  // pdfLaTeX has no text glyphs for the signs that statistics are written with.
  "χ": "$\\chi$",
  "α": "$\\alpha$",
  "≤": "$\\leq$",
  "≥": "$\\geq$",
  "−": "$-$",
};

/** In half-width characters: a column with longer text wraps. */
const WIDEST = 44;

function escape(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim()
    .replace(/[\\~^<>|[*χα≤≥−&%$#_{}]/g, (character) => COMMANDS[character] ?? `\\${character}`);
}

const widthOf = (text: string) => text.length + (text.match(/[\u2e80-\uff60]/g)?.length ?? 0);

/** A `table` environment to `\input`, ruled for the `booktabs` package. Japanese text needs LuaLaTeX or upLaTeX. */
export function formatLatex({ columns, rows, title, notes = [] }: PrintedTable): string {
  const wraps = columns.map((_, i) => rows.some((row) => widthOf(row[i] ?? "") > WIDEST));
  const wrapping = `p{${(0.5 / wraps.filter(Boolean).length).toFixed(2)}\\linewidth}`;
  const alignments = columns.map(({ isNumeric }, i) => isNumeric ? "r" : wraps[i] ? wrapping : "l");
  const line = (cells: readonly string[]) => `    ${cells.join(" & ")} \\\\`;
  const cell = (text: string, i: number) => columns[i]?.isNumeric ? escape(text).replace(/^-/, "$$-$$") : escape(text);
  return [
    "% Needs \\usepackage{booktabs}",
    "\\begin{table}[tbp]",
    "  \\centering",
    ...title ? [`  \\caption{${escape(title)}}`] : [],
    `  \\begin{tabular}{${alignments.join("") || "l"}}`,
    "    \\toprule",
    line(columns.map(({ name }) => escape(name))),
    "    \\midrule",
    ...rows.map((row) => line(row.map(cell))),
    "    \\bottomrule",
    "  \\end{tabular}",
    ...notes.map((note) => `  \\par\\smallskip{\\footnotesize ${escape(note)}\\par}`),
    "\\end{table}\n",
  ].join("\n");
}
