import { EXTRA, type Field, type List, type Readers, type Row } from "./list.ts";
import { statedByName, statedIn } from "./stated_in.ts";

const SECTION =
  /^[【■□◆◇●▼<＜〈《[［]|(?:科目群?|学部|学科|研究科|専攻|コース|課程|[前後]期|学期|通年|年次?|年度|曜日?|courses)[)）]?$/i;
/** These outlast the title or section that stated them, until another one does. */
const LASTING = ["institution", "academicYear"];
const DEEPEST = 50;

/** Whether a lone text is worded as the name of a group of courses: 【必修科目】, 情報工学科. */
export const isSectionName = (text: string): boolean => SECTION.test(text);

/** One title or section row. */
interface Level {
  text: string;
  fields: Field[];
  isSection: boolean;
}

/** Follows the titles and sections of a sheet from top to bottom, and knows what they state of the rows under them. */
export class Outline {
  readonly #levels: Level[] = [];
  readonly #lasting: Map<string, Field>;
  /** Known once a course has taken it, until the next title or section. */
  #context: Field[] | undefined;

  constructor(private readonly sheet: Pick<List, "sheetName" | "placeOf">, private readonly readers: Readers) {
    const named = statedByName(sheet.sheetName, sheet.placeOf(0, 0), readers);
    this.#lasting = new Map(named.map((field) => [field.item, field]));
  }

  /** A row above a header. */
  addTitle(row: Row): void {
    const cells = this.#cellsOf(row, "title row");
    const text = cells.map((cell) => cell.text).join();
    // A title that is repeated for each printed page changes nothing.
    if (this.#levels.some((level) => level.text === text)) return;
    this.#add({ text, fields: statedIn(cells, this.readers), isSection: isSectionName(text) }, true);
  }

  /** A row between courses. Its text is kept, since it often says what no item does. */
  addSection(row: Row): void {
    const cell = this.#cellsOf(row, "section row")[0]!;
    const fields = [...statedIn([cell], this.readers), { ...cell, item: EXTRA }];
    this.#add({ text: cell.text, fields, isSection: true }, false);
  }

  /** One field for each item, from the nearest row that states it. Rows under the same headings share one array. */
  takeContext(): readonly Field[] {
    const all = () => [...this.#lasting.values(), ...this.#levels.flatMap(({ fields }) => fields)];
    return this.#context ??= [...new Map(all().map((field) => [field.item, field])).values()];
  }

  /** A row replaces the one that stated the same item, with all inside it; failing that, the innermost one. */
  #add(level: Level, opensTable: boolean): void {
    const levels = this.#levels;
    const restates = ({ item }: Field) => item !== EXTRA && level.fields.some((field) => field.item === item);
    const peer = levels.findLastIndex(({ fields }) => fields.some(restates));
    const followsCourses = !!this.#context;
    if (peer >= 0 && (followsCourses || levels[peer]!.isSection)) levels.length = peer;
    else if (followsCourses && (opensTable || levels.at(-1)?.isSection) || levels.length === DEEPEST) levels.pop();
    levels.push(level);
    for (const field of level.fields) if (LASTING.includes(field.item)) this.#lasting.set(field.item, field);
    this.#context = undefined;
  }

  #cellsOf({ index, cells }: Row, label: string): Omit<Field, "item">[] {
    return cells.flatMap((text, column) => text ? [{ label, text, place: this.sheet.placeOf(index, column) }] : []);
  }
}
