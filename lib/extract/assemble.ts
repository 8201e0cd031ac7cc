import type { Course, Evidence, Items } from "../course/mod.ts";
import { isPlaceholder } from "../course/mod.ts";
import { locatorOf } from "../page/mod.ts";
import { overlap } from "../text/mod.ts";
import type { Candidate } from "./candidate.ts";
import { confidenceFeatures, confidenceOf } from "./decision/confidence.ts";
import type { Decision } from "./decision/choice.ts";
import type { ItemReader } from "./item_reader.ts";
import type { Tools } from "./methods/method.ts";

/** Two texts under one heading that agree this far are one text, laid out twice for different screens. */
const SAME_TEXT = 0.8;

/** What was read from one course's candidates. */
export interface Findings {
  readonly values: Omit<Course, "id">;
  readonly evidence: Record<string, Evidence>;
  /** Every other heading with its text. */
  readonly extra: Map<string, string>;
  /** For each value, the features that its confidence came from. */
  readonly doubts: Map<string, number[]>;
  /** Where the course's first value stands. */
  readonly startsAt: string | undefined;
}

function withoutRepeats(parts: Candidate[]): Candidate[] {
  const repeats = (a: Candidate, b: Candidate) =>
    a.text === b.text || !!a.heading && a.heading.main === b.heading?.main && overlap(a.text, b.text) > SAME_TEXT;
  return parts.length > 40
    ? parts
    : parts.filter((part, i) => !parts.slice(0, i).some((earlier) => repeats(earlier, part)));
}

function valueOf(key: string, parts: Candidate[], reader: ItemReader): Items | undefined {
  if (parts.length === 1) return reader.read(parts[0]!, key);
  if (reader.isLong(key)) {
    return reader.read({
      ...parts[0]!,
      text: withoutRepeats(parts).map((part) => part.text).join("\n"),
    }, key);
  }
  const readings = parts.flatMap((part) => reader.read(part, key) ?? []);
  return readings.length ? readings.reduce((better, other) => reader.item(key)!.merge!(better, other)) : undefined;
}

/** Reads the chosen candidates into values, with their evidence, and keeps every other heading's text in `extra`. */
export function assemble(candidates: readonly Candidate[], decision: Decision, { reader, model }: Tools): Findings {
  const doubts = new Map<string, number[]>();
  const values: Record<string, unknown> = {};
  const evidence: Record<string, Evidence> = {};
  const used = new Set<Candidate>();
  for (const [key, choices] of decision) {
    const parts = choices.map((choice) => candidates[choice.index]!);
    const reading = valueOf(key, parts, reader) as Record<string, unknown> | undefined;
    if (!reading) continue;
    for (const part of parts) used.add(part);
    const { block, heading, text } = parts[0]!;
    const features = confidenceFeatures({
      choice: choices[0]!,
      candidate: parts[0]!,
      kind: reader.item(key)!.kind,
      isJoined: parts.length > 1,
    });
    const own: Evidence = {
      at: block ? locatorOf(block.box) : "(//title)[1]",
      method: choices[0]!.method,
      confidence: confidenceOf(features, model.calibration),
    };
    if (heading) own.heading = heading.label;
    if (!reader.isLong(key) && text !== reading[key]) own.text = text;
    for (const given in reading) {
      // What one item's reader gives of another (a title's English) yields to that item's own heading.
      if (given !== key && given in values || given === key && given in values && !heading && key === "code") continue;
      values[given] = reading[given];
      evidence[given] = own;
      doubts.set(given, features);
    }
  }
  // A university that a course's title names is its subject: 海外大学研修.
  const { title, institution } = values as Items;
  if (institution && title?.includes(institution) && evidence.institution!.at === evidence.title!.at) {
    delete values.institution;
    delete evidence.institution;
  }
  const extra = new Map<string, string>();
  for (const candidate of candidates) {
    const { heading, text } = candidate;
    if (!heading || used.has(candidate) || isPlaceholder(text)) continue;
    const earlier = extra.get(heading.label);
    extra.set(heading.label, earlier && earlier !== text ? `${earlier}\n${text}` : text);
  }
  const first = candidates.find((candidate) => used.has(candidate))?.block;
  return { values, evidence, extra, doubts, startsAt: first && locatorOf(first.box) };
}
