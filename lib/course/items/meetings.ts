import type { Meeting } from "../course.ts";
import type { Item } from "../item.ts";

const N = "[0-9０-９]{1,2}";
const RANGE = String.raw`(${N})(?:\s*[回週]?\s*[-~～〜－ー・,，、]\s*第?(${N}))?`;
const COUNTED = String
  .raw`[【[(（<＜]?(?:第\s*)?${RANGE}\s*(?:回(?![生転路])|週(?!間)|講(?![時義座])|日目)目?[】\])）>＞]?|(?:week|lecture|session|class|lesson|day)\s*${RANGE}`;
const LISTED = String.raw`[(（[]?${RANGE}(?:[)）\]、:：]|[.．](?!\d)|(?=\s|$))|([①-⑳])`;
/** A plan that counts its meetings (第3回) may also hold numbered lists, so that form is tried first. */
const MARKS = [COUNTED, LISTED].map((mark) => new RegExp(String.raw`^[・●○■◆]?\s*(?:${mark})[\s:：.．、-]*`, "i"));
const MEETING_MARK = new RegExp(`^(?:${COUNTED})`, "i");
const LONGEST_RANGE = 15;
/** How many times a course meets in a quarter, a semester or a year. */
const USUAL_COUNTS = [7, 8, 10, 13, 14, 15, 16, 28, 30];

/** Whether a line starts by counting a class meeting: `第3回`, `5-6週`, `Week 2`. */
export function startsMeeting(line: string): boolean {
  return MEETING_MARK.test(line);
}

function numberOf(digits: string): number {
  return Number(digits.charCodeAt(0) < 128 ? digits : digits.normalize("NFKC"));
}

/** The cells of a row, without those that hold only a date, a number or a column's name. */
function topicOf(text: string): string {
  if (!text.includes("\t")) return text;
  const cells = text.split("\t");
  return cells.find((cell) =>
    /\p{L}{2}/u.test(cell) && !/^(?:[\d\s/月日()（）火水木金土]+|内容|テーマ|【.*】)$/.test(cell)
  ) ?? "";
}

/** Drops a column that names the teacher, which would otherwise be taken for the topic. */
function withoutTeachers(text: string, instructors: readonly string[]): string {
  return text.includes("\t") ? text.split("\t").filter((cell) => !instructors.includes(cell)).join("\t") : text;
}

function meetingsBy(mark: RegExp, lines: string[], instructors: readonly string[]): Meeting[] {
  const meetings: Meeting[] = [];
  let offset = 0;
  for (let index = 0; index < lines.length; index++) {
    const match = mark.exec(lines[index]!);
    if (!match) continue;
    const [from, to = from] = match.slice(1).filter(Boolean).map(numberOf) as [number, number?];
    const last = meetings.at(-1)?.number ?? 0;
    // The second half of a year starts again from 1; any other step back is a list inside a meeting.
    if (from === 1 && last - offset >= 5) offset = last;
    if (from + offset <= last || from + offset > last + LONGEST_RANGE || to - from > LONGEST_RANGE) continue;
    const next = lines[index + 1] ?? "";
    const topic = topicOf(withoutTeachers(lines[index]!.slice(match[0].length), instructors)) ||
      (mark.test(next) ? "" : topicOf(next));
    for (let number = from; topic && number <= to; number++) meetings.push({ number: number + offset, topic });
  }
  return meetings;
}

export const meetings: Item<"meetings"> = {
  key: "meetings",
  names: { ja: "各回の内容", en: "Meetings" },
  kind: "derived",
  type: { of: { number: { of: "integer", required: true }, topic: { of: "text", required: true } }, list: true },
  derive({ plan, instructors = [] }) {
    if (!plan) return undefined;
    const lines = plan.split(/\n|[ \u3000](?=第\s*[0-9０-９]{1,2}\s*[回週])/);
    for (const mark of MARKS) {
      const found = meetingsBy(mark, lines, instructors);
      if (found.length >= 2) return found;
    }
    // An ordered list shows its numbers without writing them.
    const isOnePerLine = USUAL_COUNTS.includes(lines.length) &&
      lines.every((line) => line.length <= 60 && !/[。\t]/.test(line));
    return isOnePerLine ? lines.map((topic, index) => ({ number: index + 1, topic })) : undefined;
  },
};
