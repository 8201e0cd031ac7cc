import { type PrintedTable, printedWidth } from "./printed_table.ts";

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

/** In half-width characters: a column with longer text wraps, and a wider table may have to shrink to the line. */
const WIDEST = { column: 44, table: 64 } as const;
/** A table with more rows would not fit on one page. */
const MOST_FLOATING_ROWS = 40;

function escape(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim()
    .replace(/[\\~^<>|[*χα≤≥−&%$#_{}]/g, (character) => COMMANDS[character] ?? `\\${character}`);
}

/** `r` for numbers, `l` for text, and a paragraph for long text. With it, about how wide the table is. */
function alignmentOf({ columns, rows }: PrintedTable): { specification: string; width: number } {
  const widths = columns.map(({ name }, i) =>
    rows.reduce((most, row) => Math.max(most, printedWidth(row[i] ?? "")), printedWidth(name))
  );
  const wrapping = `p{${(0.5 / widths.filter((width) => width > WIDEST.column).length).toFixed(2)}\\linewidth}`;
  return {
    specification:
      columns.map(({ isNumeric }, i) => isNumeric ? "r" : widths[i]! > WIDEST.column ? wrapping : "l").join("") || "l",
    width: widths.reduce((sum, width) => sum + Math.min(width, WIDEST.column) + 2, 0),
  };
}

/** A table to `\input`. Its first line names the packages that it needs. Japanese text needs LuaLaTeX or upLaTeX. */
export function formatLatex(table: PrintedTable): string {
  const { columns, rows, title, notes = [] } = table;
  const { specification, width } = alignmentOf(table);
  const line = (cells: readonly string[]) => `${cells.join(" & ")} \\\\`;
  const cell = (text: string, i: number) => columns[i]?.isNumeric ? escape(text).replace(/^-/, "$$-$$") : escape(text);
  const head = ["\\toprule", line(columns.map(({ name }) => escape(name))), "\\midrule"];
  const body = [...rows.map((row) => line(row.map(cell))), "\\bottomrule"];
  const caption = title ? [`\\caption{${escape(title)}}`] : [];
  const footnotes = notes.map((note) => `\\par\\smallskip{\\footnotesize ${escape(note)}\\par}`);
  if (rows.length > MOST_FLOATING_ROWS) {
    const heads = [...caption.map((text) => line([text])), ...head, "\\endfirsthead", ...head, "\\endhead"];
    const lines = [...environment("longtable", `{${specification}}`, [...heads, ...body]), ...footnotes];
    return ["% Needs \\usepackage{booktabs,longtable}", ...lines, ""].join("\n");
  }
  const tabular = environment("tabular", `{${specification}}`, [...head, ...body]);
  const isWide = width > WIDEST.table;
  const fitted = isWide
    ? [
      "\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%",
      ...tabular.slice(0, -1),
      "\\end{tabular}}",
    ]
    : tabular;
  const lines = environment("table", "[tbp]", ["\\centering", ...caption, ...fitted, ...footnotes]);
  return [`% Needs \\usepackage{booktabs${isWide ? ",graphicx" : ""}}`, ...lines, ""].join("\n");
}

function environment(name: string, options: string, lines: readonly string[]): string[] {
  return [`\\begin{${name}}${options}`, ...lines.map((line) => `  ${line}`), `\\end{${name}}`];
}
