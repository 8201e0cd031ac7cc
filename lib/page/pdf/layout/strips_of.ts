import { bandsOf, boundsOf, columnsOf, type Group, heightOf, middleOf, overlapDown, widthOf } from "../rect.ts";
import type { Content } from "./content.ts";

/** A stretch of the page across its whole width, as its columns. */
export type Strip = Group<Content>[];

/** How many bands a column may run for. */
const TALLEST_STRIP = 400;
/** Columns of running text have at least this many lines of at least this many ems. */
const PROSE = { lines: 8, ems: 14 } as const;

/** In points: a label that is centred beside its value may fall between two of its lines. */
const LINE_GAP = 12;

/** In ems: a wider first column is a column of the page. */
const WIDEST_LABELS = 17;

const standSideBySide = (columns: Strip) =>
  columns.some((column, i) => i && overlapDown(columns[i - 1]!, column) > -LINE_GAP);

/** Whether these are columns of running text, and not the cells of rows. */
export function areProseColumns(columns: Strip): boolean {
  return columns.length > 1 && columns.every((column) => {
    const full = column.members.filter((part) =>
      part.kind === "line" && widthOf(part) > part.size * PROSE.ems && part.right > column.right - part.size * 1.5
    );
    return full.length >= Math.max(PROSE.lines, column.members.length / 3);
  });
}

/**
 * Cuts content into strips from the top down. Programs paint a cell or a column to its end before they start the next,
 * so a strip goes on for as long as something below was painted earlier and a gutter still runs through it.
 */
export function stripsOf(content: readonly Content[]): Strip[] {
  const bands = bandsOf(content);
  const earliestFrom = bands.map(({ members }) =>
    members.reduce((first, { order }) => Math.min(first, order), Infinity)
  );
  const earliestIn = [...earliestFrom];
  for (let i = bands.length - 2; i >= 0; i--) earliestFrom[i] = Math.min(earliestFrom[i]!, earliestFrom[i + 1]!);

  const strips: Strip[] = [];
  for (let start = 0; start < bands.length;) {
    let end = start + 1;
    let latest = -1;
    let outline: Group<unknown>[] = [];
    for (let next = start; next < Math.min(bands.length, start + TALLEST_STRIP); next++) {
      if (next > start && earliestFrom[next]! > latest) break;
      const { members } = bands[next]!;
      const hadGutter = outline.length > 1;
      outline = columnsOf([...outline, ...members]);
      if (hadGutter && outline.length === 1) break;
      const followsOn = earliestIn[next]! < latest && standSideBySide(outline as Strip);
      if (followsOn) end = next + 1;
      for (const { order } of members) latest = Math.max(latest, order);
    }
    const strip = columnsOf(bands.slice(start, end).flatMap(({ members }) => members));
    strips.push(strip.length > 1 ? withTopOfLabel(strip, strips) : strip);
    start = end;
  }
  return mergeProse(strips);
}

/** A label that is centred beside a shorter value starts above it. Takes those lines back from the strips above. */
function withTopOfLabel(strip: Strip, above: Strip[]): Strip {
  const [label, value] = strip as [Group<Content>, Group<Content>];
  const first = label.members.reduce((a, b) => b.top < a.top ? b : a);
  if (first.kind !== "line") return strip;
  const isCentred = (top: number) =>
    Math.abs((top + label.bottom) / 2 - middleOf(boundsOf(strip.slice(1)))) < first.size / 4;
  let { top } = label;
  for (let count = 0; !isCentred(top);) {
    const [only, ...others] = above.at(-++count)?.flatMap(({ members }) => members) ?? [];
    const isOfLabel = only?.kind === "line" && !others.length && only.right <= value.left &&
      only.size === first.size && top - only.bottom < first.size;
    if (!isOfLabel) break;
    top = only.top;
    if (isCentred(top)) return columnsOf([...above.splice(-count).flat(), ...strip].flatMap(({ members }) => members));
  }
  return strip;
}

/** Finds columns of running text that were painted straight across the page, line by line. */
function mergeProse(strips: Strip[]): Strip[] {
  const merged: Strip[] = [];
  for (let start = 0; start < strips.length;) {
    let end = start + 1;
    let outline: Group<unknown>[] = strips[start]!;
    while (outline.length === 2 && end < strips.length) {
      outline = columnsOf([...outline, ...strips[end]!]);
      if (outline.length === 2) end++;
    }
    const run = strips.slice(start, end);
    const columns = run.length >= PROSE.lines ? columnsOf(run.flat().flatMap(({ members }) => members)) : [];
    if (areProseColumns(columns)) merged.push(columns);
    else merged.push(...run);
    start = end;
  }
  return merged;
}

/** Splits a strip whose first column is a list of labels, each level with the start of its value, into their rows. */
export function rowsOf(strip: Strip): Strip[] {
  const [first, ...others] = strip;
  const labels = bandsOf(first!.members);
  const values = bandsOf(others.flatMap(({ members }) => members));
  const isShort = (part: Content) => part.kind === "line" && part.text.length <= 24;
  const isNarrow = others[0]!.left - first!.left < heightOf(labels[0]!) * WIDEST_LABELS;
  if (labels.length < 3 || !isNarrow || !first!.members.every(isShort)) return [strip];
  const isLevel = (label: Group<Content>) =>
    values.some((value) => Math.abs(value.top - label.top) < heightOf(label) / 3);
  const pitch = Math.min(...values.slice(1).map((value, i) => value.top - values[i]!.top));
  const isSpaced = (i: number) => i > 0 && labels[i]!.top - labels[i - 1]!.top > pitch * 1.7;
  const arePaired = labels.length === values.length && labels.length > 3 || labels.some((_, i) => isSpaced(i));
  if (!arePaired || labels.filter(isLevel).length < labels.length * 0.8) return [strip];
  const tops = labels.slice(1).filter(isLevel).map((label) => label.top - heightOf(label) / 2);
  const rows = Map.groupBy(
    strip.flatMap(({ members }) => members).sort((a, b) => a.top - b.top),
    (part) => tops.findLastIndex((top) => top <= part.top),
  );
  return [...rows.values()].map(columnsOf);
}
