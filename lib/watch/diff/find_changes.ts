import { ancestorsOf } from "../../page/dom/walk.ts";
import { commonSubsequence, fillGaps, type Pair, wholeOf } from "./align.ts";
import type { Step } from "./align_lines.ts";
import type { Change } from "./change.ts";
import { diffWords, type Edit } from "./diff_words.ts";
import { type Attachment, type Line, placeOf } from "./line.ts";
import { isBlock } from "./read_lines.ts";
import { oneLine } from "./text_key.ts";

/** A step with what differs inside it. */
export interface Difference extends Step {
  edits: Edit[];
  attachments: { before?: Attachment; after?: Attachment }[];
}

const CONTEXT_LENGTH = 60;
const SHOWN_TAGS = 4;
const ALL_EMPHASES = ["b", "i", "u", "s", "mark", "sup", "sub"];

function differingAttachments({ before, after, twin }: Step): Difference["attachments"] {
  if (twin && !after.length) return [];
  const [a, b] = [twin ? [twin] : before, after].map((lines) => lines.flatMap((line) => line.attachments)) as [
    Attachment[],
    Attachment[],
  ];
  if (!a.length && !b.length) return [];
  const same = commonSubsequence([a.map(({ value }) => value), b.map(({ value }) => value)]);
  const kinds = [a.map(({ kind }) => kind), b.map(({ kind }) => kind)] as const;
  const pairs: Pair[] = fillGaps(same, wholeOf(a, b), (gap) => commonSubsequence(kinds, gap));
  const paired = new Set(pairs.flatMap(([i, j]) => [a[i], b[j]]));
  return [
    ...pairs.map(([i, j]) => ({ before: a[i]!, after: b[j]! })).filter((pair) =>
      pair.before.value !== pair.after.value
    ),
    ...a.filter((before) => !paired.has(before)).map((before) => ({ before })),
    ...b.filter((after) => !paired.has(after)).map((after) => ({ after })),
  ];
}

export const isPair = ({ before, after }: Step): boolean => before.length === 1 && after.length === 1;

/** Compares the text and the attachments inside a step. */
export function differenceOf(step: Step): Difference {
  const [a, b] = [step.before[0]!, step.after[0]!];
  const edits = isPair(step) && a.key !== b.key ? diffWords(a.text, b.text) : [];
  return { ...step, edits, attachments: differingAttachments(step) };
}

/** Whether text that is on both pages stands in other tags. */
function isRestructured(step: Difference): boolean {
  const [a, b] = [step.before[0], step.after[0]];
  if (!a || !b) return false;
  return !isPair(step) || a.block.tags !== b.block.tags || !step.edits.length && a.emphasis !== b.emphasis;
}

function markupOf(lines: readonly Line[]): string {
  const { block: { element }, emphasis } = lines[0]!;
  const blocks = [element, ...ancestorsOf(element).filter(isBlock)].slice(0, SHOWN_TAGS).reverse();
  const tags = [...blocks.map(({ localName }) => localName), ...ALL_EMPHASES.filter((_, bit) => emphasis >> bit & 1)];
  return tags.join(" > ") + (lines.length > 1 ? ` ×${lines.length}` : "");
}

/** What a reader would look for to find a line: its row, if it is a short cell. */
function contextOf(line: Line): string {
  const lines = line.row?.lines.slice(0, SHOWN_TAGS).includes(line) ? line.row.lines.slice(0, SHOWN_TAGS) : [line];
  const text = oneLine(lines.map(({ text }) => oneLine(text.slice(0, 20 * CONTEXT_LENGTH))).join(" "));
  return text.length > CONTEXT_LENGTH ? `${text.slice(0, CONTEXT_LENGTH).toWellFormed()}…` : text;
}

/** The changes in page order. Neighbouring lines that went, came, moved or were restructured together are one. */
export function changesOf(differences: readonly Difference[]): Change[] {
  const changes: Change[] = [];
  // An empty cell of a row that came or went with its text is no change of its own.
  const rowsWithText = new Set(
    differences.filter(({ before, after }) => !before.length || !after.length)
      .flatMap(({ before, after }) => [...before, ...after]).flatMap(({ key, row }) => key && row ? [row] : []),
  );
  const goesWithText = ({ row }: Line) => !!row && rowsWithText.has(row);
  let run: { sort: string; change: Change } | undefined;
  /** Adds a change, or extends the last one if it is of the same sort. */
  function extend(sort: string, make: () => Change, text?: string): void {
    if (run?.sort !== sort) changes.push((run = { sort, change: make() }).change);
    else if (text) {
      for (const side of ["before", "after"] as const) run.change[side] &&= `${run.change[side]}\n${text}`;
    }
  }
  for (const step of differences) {
    const { before, after, twin } = step;
    const line = after[0] ?? before[0]!;
    const side = after.length ? "after" : "before";
    const at = placeOf(line);
    if (before.length && after.length) {
      const make = () => ({ before: markupOf(before), after: markupOf(after), context: contextOf(line), at });
      if (isRestructured(step)) extend("restructured", () => ({ kind: "structure", ...make() }));
      else run = undefined;
    } else if (line.key) {
      const text = oneLine(line.text);
      if (!twin) extend(side, () => ({ kind: "text", [side]: text, at }), text);
      else if (after.length) extend("moved", () => ({ kind: "move", before: text, after: text, at }), text);
    } else if (!line.attachments.length && !twin && !goesWithText(line)) {
      extend(`empty ${side}`, () => ({ kind: "structure", [side]: markupOf([line]), at }));
    }
    const context = step.edits.length || step.attachments.length ? contextOf(line) || undefined : undefined;
    for (const edit of step.edits) {
      const [old, now] = [oneLine(before[0]!.text.slice(...edit.before)), oneLine(line.text.slice(...edit.after))];
      changes.push({ kind: "text", ...old && { before: old }, ...now && { after: now }, context, at });
    }
    for (const { before, after } of step.attachments) {
      const values = { ...before && { before: before.value }, ...after && { after: after.value } };
      changes.push({ kind: (after ?? before)!.kind, ...values, context, at });
    }
  }
  return changes;
}
