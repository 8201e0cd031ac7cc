import { ShirabeError } from "../base/mod.ts";
import type { Course } from "../course/mod.ts";
import type { Page } from "../page/mod.ts";
import { assemble } from "./assemble.ts";
import { Ballot } from "./ballot.ts";
import type { Candidate } from "./candidate.ts";
import { decide, type Decision } from "./decide.ts";
import { addGivenValues } from "./given_values.ts";
import { Lexicon } from "./headings/lexicon.ts";
import { isCourse } from "./is_course.ts";
import { ItemReader } from "./item_reader.ts";
import { type Layout, layoutOf } from "./layout/layout.ts";
import type { Sample, Voter } from "./methods/method.ts";
import { METHODS } from "./methods/mod.ts";
import { pair } from "./pairing/pair.ts";
import { checkSettings, type Settings } from "./settings.ts";

type Voters = ReadonlyMap<string, Voter>;

/** Turns pages into courses. A record depends on its page, its layout and the settings, and on nothing else. */
export class Extractor {
  readonly #settings: Settings;
  readonly #reader: ItemReader;
  readonly #lexicon: Lexicon;
  readonly #voters: Voters;
  /** The default methods, which label a site's sample for the chosen ones to learn from. */
  readonly #seeders: Voters;
  #layouts: (Layout & { constants: Set<string> })[] = [];

  private constructor(settings: Settings, reader: ItemReader, [voters, seeders]: Voters[]) {
    const ownHeadings = Object.entries(settings.items ?? {}).flatMap(([key, own]) =>
      own.map((heading) => [heading, key])
    );
    this.#settings = settings;
    this.#reader = reader;
    this.#lexicon = new Lexicon(reader.items, { ...Object.fromEntries(ownHeadings), ...settings.headings });
    this.#voters = voters!;
    this.#seeders = seeders!;
    this.useLayouts(settings.layouts ?? []);
  }

  static async create(settings: Settings = {}): Promise<Extractor> {
    checkSettings(settings);
    const unknown = settings.methods?.find((name) => !METHODS.some((method) => method.name === name));
    if (unknown !== undefined) {
      throw new ShirabeError(
        `Cannot use the method "${unknown}": it is none of ${METHODS.map(({ name }) => name).join(", ")}`,
      );
    }
    const reader = new ItemReader(settings.items);
    const start = async (names: readonly string[] | undefined) => {
      const chosen = METHODS.filter((method) => names?.includes(method.name) ?? method.isDefault(settings));
      const tools = { settings: { ...settings, methods: names }, reader };
      return new Map(await Promise.all(chosen.map(async ({ name, start }) => [name, await start(tools)] as const)));
    };
    const defaults = await start(undefined);
    return new Extractor(settings, reader, [settings.methods ? await start(settings.methods) : defaults, defaults]);
  }

  useLayouts(layouts: readonly Layout[]): void {
    this.#layouts = layouts.map((layout) => ({ ...layout, constants: new Set(layout.headings) }));
  }

  /** The courses on a page, in order. An index, search or error page has none. */
  extract(page: Page): Course[] {
    const layout = layoutOf(page, this.#layouts);
    const courses: Course[] = [];
    const seen = new Set<string>();
    const all = pair(page, { lexicon: this.#lexicon, constants: layout?.constants });
    for (const candidates of all) {
      const found = this.#assemble(candidates, this.#decide(candidates, this.#voters, page, layout));
      if (
        page.structure === "row" ? !found.values.title && !found.values.code : !this.#isCourse(found, page, candidates)
      ) continue;
      // A page may lay one course out twice, for wide and for narrow screens.
      const { title, code, instructors, slots } = found.values;
      if (all.length > 1 && seen.size === seen.add(JSON.stringify([title, code, instructors, slots])).size) continue;
      addGivenValues(found, page.id, this.#settings);
      const course: Course = { id: courses.length ? `${page.id}#${courses.length + 1}` : page.id, source: page.source };
      for (const { key, derive } of this.#reader.items) {
        const value = found.values[key] ?? derive?.(found.values);
        if (value !== undefined) course[key] = value;
      }
      if (found.extra.size) course.extra = Object.fromEntries(found.extra);
      course.evidence = found.evidence;
      courses.push(course);
    }
    return courses;
  }

  /** What each method learns from pages of one layout. Nothing if they are not syllabi. */
  learn(pages: readonly Page[], constants: ReadonlySet<string>): Layout["learned"] | undefined {
    const samples = pages.flatMap((page) =>
      pair(page, { lexicon: this.#lexicon, constants }).flatMap((candidates): Sample[] => {
        const decision = this.#decide(candidates, this.#seeders, page);
        if (!isCourse(this.#assemble(candidates, decision).evidence)) return [];
        const items = candidates.map((): string[] => []);
        for (const [key, choices] of decision) for (const { index } of choices) items[index]!.push(key);
        return [{ page, candidates, items }];
      })
    );
    if (samples.length < pages.length / 2) return undefined;
    return Object.fromEntries(
      [...this.#voters].flatMap(([name, voter]) => voter.learn ? [[name, voter.learn(samples)]] : []),
    );
  }

  /** Whether a page is a syllabus does not depend on the methods chosen, some of which find only a few items. */
  #isCourse({ evidence }: ReturnType<typeof assemble>, page: Page, candidates: Candidate[]): boolean {
    if (isCourse(evidence) || this.#voters === this.#seeders) return isCourse(evidence);
    return isCourse(this.#assemble(candidates, this.#decide(candidates, this.#seeders, page)).evidence);
  }

  #decide(candidates: readonly Candidate[], voters: Voters, page: Page, layout?: Layout): Decision {
    const ballot = new Ballot(candidates);
    for (const [name, voter] of voters) {
      ballot.voter = name;
      voter.vote(ballot, { page, learned: layout?.learned[name] });
    }
    return decide(ballot, this.#reader);
  }

  #assemble(candidates: readonly Candidate[], decision: Decision) {
    const confidenceOf = (_: string, { margin }: { margin: number }) => Math.round(100 / (1 + Math.exp(-margin))) / 100;
    return assemble(candidates, decision, { reader: this.#reader, confidenceOf });
  }
}
