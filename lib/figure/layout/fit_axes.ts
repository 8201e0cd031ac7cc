import { type Box, centreOf, heightOf, union, widthOf } from "../scene/box.ts";
import { domainOf, isOrdinal, type Plotted } from "../scene/run_plot.ts";
import { boxOf, type Text } from "../scene/text.ts";
import { wrap } from "../type/wrap.ts";
import { fitColumnLabels, rowStepFor, squeezeRowLabels, thinned, wrapRowLabels } from "./tick_labels.ts";

export interface Room {
  /** The area inside the axes. */
  frame: Box;
  figureWidth: number;
  /** Rows cannot grow to suit their labels. */
  isHeightFixed: boolean;
}

export interface FittedAxes {
  texts: Text[];
  /** The distance between rows that their labels need, or 0. */
  rowStep: number;
  /** The categories whose labels found no room. */
  unlabelled: number;
}

/** The share of the figure's width that labels beside the frame may take. */
const WIDEST = { y: 0.42, fy: 0.28, besideManyColumns: 0.22 } as const;
const LONGEST_LINE = 165;
/** The narrowest column that can still be labelled. */
const LEAST_COLUMN = 8.2;
/** Between an axis's title and its tick labels. */
const TITLE_GAP = 4;

const AXIS_TEXT = /^(f?[xy])-axis (tick label|label)$/;

export const isAxisText = ({ role }: Text): boolean => AXIS_TEXT.test(role);

/** The least distance between the places of labels along an axis. */
function spacingOf(labels: readonly Text[], axis: "x" | "y", whole: number): number {
  const places = [...new Set(labels.map((label) => label[axis]))].sort((a, b) => a - b);
  return places.reduce((least, place, i) => i ? Math.min(least, place - places[i - 1]!) : least, whole);
}

/** An axis's title, centred on the frame and outside everything else on its side. */
function placeTitle(title: Text, taken: Box, { frame, figureWidth }: Room): Text {
  const centre = centreOf(frame);
  const lines = (length: number) =>
    wrap(title.lines.join("\n"), length, { fontSize: title.size, bold: title.bold }).lines;
  if (/^f?y/.test(title.role)) {
    const side: Partial<Text> = title.x <= centre.x
      ? { x: taken.left - TITLE_GAP, align: "bottom" }
      : { x: taken.right + TITLE_GAP, align: "top" };
    return {
      ...title,
      lines: lines(Math.max(heightOf(frame), 80)),
      y: centre.y,
      rotate: -90,
      anchor: "middle",
      ...side,
    };
  }
  const side: Partial<Text> = title.align === "top" || title.y < centre.y && title.align !== "bottom"
    ? { y: taken.top - TITLE_GAP, align: "bottom" }
    : { y: taken.bottom + TITLE_GAP, align: "top" };
  const placed: Text = { ...title, lines: lines(figureWidth - 8), x: centre.x, rotate: 0, anchor: "middle", ...side };
  // It slides along its axis rather than push the frame aside.
  const box = boxOf(placed);
  return { ...placed, x: placed.x + Math.max(0, 3 - box.left) - Math.max(0, box.right - figureWidth + 3) };
}

/** Wraps, turns and thins the tick labels of every axis until none touches another. */
export function fitTickLabels(plotted: Plotted, room: Room): FittedAxes {
  const fitted: FittedAxes = { texts: [], rowStep: 0, unlabelled: 0 };
  const ticks = plotted.texts.filter(({ role }) => role.endsWith("-axis tick label"));
  for (const [role, own] of Map.groupBy(ticks, (label) => label.role)) {
    const name = role.split("-")[0] as "x" | "y" | "fx" | "fy";
    const axis = name.endsWith("x") ? "x" : "y";
    const hasCategories = isOrdinal(plotted.scale(name));
    // Along x, readers fill in the numbers or dates between those that are labelled.
    const isSequence = name === "x" && domainOf(plotted.scale(name)).every((value) => typeof value !== "string");
    const step = spacingOf(own, axis, axis === "x" ? widthOf(room.frame) : heightOf(room.frame));
    let labels = own;
    if (axis === "y") {
      const columns = isOrdinal(plotted.scale("x")) ? domainOf(plotted.scale("x")).length + 1 : 0;
      const spare = Math.max(WIDEST.besideManyColumns, 1 - columns * LEAST_COLUMN / room.figureWidth);
      const width = Math.min(LONGEST_LINE, Math.min(WIDEST[name as "y" | "fy"], spare) * room.figureWidth);
      labels = wrapRowLabels(own, width);
      if (hasCategories && name === "y") fitted.rowStep = rowStepFor(labels);
      if (hasCategories && rowStepFor(labels) > step + 2 && room.isHeightFixed) {
        labels = squeezeRowLabels(own, { width, step });
      }
    } else if (
      !own[0]!.rotate && (hasCategories && !isSequence || own.some(({ lines }) => /\p{L}{4}/u.test(lines[0]!)))
    ) {
      labels = fitColumnLabels(own, { step, figureWidth: room.figureWidth });
    }
    const kept = thinned(labels, axis);
    if (hasCategories && !isSequence) fitted.unlabelled += labels.length - kept.length;
    fitted.texts.push(...kept);
  }
  return fitted;
}

/** The titles of the axes, each outside the given box and the titles before it. */
export function placeAxisTitles(plotted: Plotted, taken: Box, room: Room): Text[] {
  const titles = plotted.texts.filter(({ role }) => role.endsWith("-axis label"));
  return titles.sort((a, b) => a.role.length - b.role.length).map((title) => {
    const placed = placeTitle(title, taken, room);
    const box = boxOf(placed);
    taken = union(
      taken,
      placed.rotate
        ? { ...box, top: taken.top, bottom: taken.bottom }
        : { ...box, left: taken.left, right: taken.right },
    );
    return placed;
  });
}
