import { titleKey, titleStem } from "../../course/course_title.ts";
import type { Course } from "../../course/mod.ts";
import { fold } from "../../text/mod.ts";
import { sentencesOf } from "../../text/words/tokenizer.ts";
import { levelOf } from "../programmes/mod.ts";
import { itemText } from "../terms/course_text.ts";
import { Catalogue, type Entry } from "./catalogue.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { comesBefore } from "./stage.ts";

/** Strongest first. A corequisite is taken at the same time. */
export const LINK_KINDS = ["prerequisite", "corequisite", "related"] as const;
export type LinkKind = typeof LINK_KINDS[number];

/** `to` builds on `from`, or goes with it. */
export interface Link {
  from: Course;
  to: Course;
  kind: LinkKind;
  /** The sentence that says so. */
  text: string;
}

/** A name that could not be linked: no course bears it, or several do. */
export interface LooseName {
  course: Course;
  name: string;
  reason: "unknown" | "ambiguous";
}

export interface LinkOptions {
  /** Takes a related course that is taught earlier for a prerequisite, for syllabi with no such item. @default false */
  relatedAsPrerequisites?: boolean;
}

/** What a sentence under "prerequisites" may say instead. */
const SAYS = {
  school: /高校|高等学校(?!教)|中学(?!校教)|high school/,
  barred:
    /(?:修得|取得|履修|受講)(?:済み?の?|した|している)[^、,。]{0,12}[、,]?[^、,。]{0,20}(?:(?:でき|出来|認め|認められ)(?:ない|ません|ず)|不可)|重複|読み?替/,
  unless: /いない|なければ|のみ|以外|に限/,
  together:
    /同時|並行|平行して|併せて|あわせて|合わせて|併修|両方|セット|と(?:共|とも)に[履受]|concurrent|co-?requisite|together with/,
  beforehand: /済|既に|すでに|事前|してい(?:る|て)|しておく|already/,
  loosely:
    /関連(?:する)?(?:科目|分野|項目|授業|講義)(?:として)?[:はに]|なくても|必要は(?:ない|あり)|前提と(?:は)?し(?:ない|ません)|の基礎と(?:して|なる)|後続|(?:履修|受講)(?:予定|する予定|を希望する)|not required/,
  enrolment: /履修|受講|修得|単位|科目|既習|course|class|taken|complet/,
};
/** A shorter title, such as 化学, is an everyday word. */
const SHORTEST_IN_PROSE = 3;

function kindIn(sentence: string): LinkKind | undefined {
  if (SAYS.barred.test(sentence) && !SAYS.unless.test(sentence)) return undefined;
  if (SAYS.loosely.test(sentence)) return "related";
  return SAYS.together.test(sentence) && !SAYS.beforehand.test(sentence) ? "corequisite" : "prerequisite";
}

/** The courses that a mention may mean, after every preference that tells them apart. */
function candidatesFor({ name, entries, isSure }: Mention, { record, course }: Entry, sentence: string): Course[] {
  const isOwnDepartment = (entry: Entry) => entry.record.department === record.department;
  if (entries.some((entry) => entry.course === course)) return [];
  if (SAYS.school.test(sentence) && !sentence.includes("「") && !/\d{3}/.test(name)) return [];
  if (!isSure && name.length < SHORTEST_IN_PROSE) return [];
  let left = isSure || SAYS.enrolment.test(sentence) ? entries : entries.filter(isOwnDepartment);
  const preferences = [
    isOwnDepartment,
    (entry: Entry) => levelOf(entry.record) === levelOf(record),
    (entry: Entry) => !comesBefore(course, entry.course),
    // Codes that start alike belong to one programme, where no department is stated.
    ...[2, 3].map((length) => (entry: Entry) => entry.record.code?.slice(0, length) === record.code?.slice(0, length)),
  ];
  for (const prefers of preferences) if (left.some(prefers)) left = left.filter(prefers);
  return [...new Set(left.map((entry) => entry.course))];
}

/** 力学Ⅰ cannot need 力学Ⅱ: a sentence that names both is about the series. */
function isLaterPart(named: Course, { title = "" }: Course): boolean {
  return titleStem(named.title ?? "") === titleStem(title) &&
    titleKey(named.title ?? "").localeCompare(titleKey(title), "en", { numeric: true }) > 0;
}

/** The links that the syllabi of one institution and year state. Two courses keep only their strongest kind. */
export function linksOf(
  offered: ConstructorParameters<typeof Catalogue>[0],
  { relatedAsPrerequisites = false }: LinkOptions = {},
): { links: Link[]; loose: LooseName[] } {
  const catalogue = new Catalogue(offered);
  const found: Link[] = [];
  const loose: LooseName[] = [];
  for (const entry of catalogue.entries) {
    const { record, course } = entry;
    for (const item of ["prerequisites", "relatedCourses"]) {
      for (const text of sentencesOf(itemText(record, item))) {
        const sentence = fold(text);
        const stated = item === "prerequisites" ? kindIn(sentence) : "related";
        for (const mention of stated ? mentionsIn(text, catalogue) : []) {
          const [named, rival] = candidatesFor(mention, entry, sentence);
          if (named && !rival) {
            const kind = stated === "prerequisite" && isLaterPart(named, course) ? "related" : stated!;
            found.push(directed({ from: named, to: course, kind, text: text.trim() }, relatedAsPrerequisites));
          } else if (mention.isSure && (rival || !mention.entries.length)) {
            loose.push({ course, name: mention.name, reason: rival ? "ambiguous" : "unknown" });
          }
        }
      }
    }
  }
  return { links: strongest(found), loose };
}

/** A link that is no prerequisite runs from the earlier course to the later. */
function directed(link: Link, relatedAsPrerequisites: boolean): Link {
  if (link.kind === "prerequisite") return link;
  const [from, to] = comesBefore(link.to, link.from) ? [link.to, link.from] : [link.from, link.to];
  const isPromoted = relatedAsPrerequisites && link.kind === "related" && comesBefore(from, to);
  return { ...link, from, to, kind: isPromoted ? "prerequisite" : link.kind };
}

/** Two courses that each need the other keep both links, which are a cycle. */
function strongest(links: Link[]): Link[] {
  const linked = new Map<Course, Set<Course>>();
  return links.sort((a, b) => LINK_KINDS.indexOf(a.kind) - LINK_KINDS.indexOf(b.kind)).filter(({ from, to, kind }) => {
    if (linked.get(from)?.has(to) || (kind !== "prerequisite" && linked.get(to)?.has(from))) return false;
    return linked.get(from)?.add(to) ?? linked.set(from, new Set([to]));
  });
}
