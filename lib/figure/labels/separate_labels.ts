import { around, type Box, centreOf, encloses, grown, widthOf } from "../scene/box.ts";
import { BoxIndex } from "../scene/box_index.ts";
import type { Scene } from "../scene/scene.ts";
import { boxOf, SMALLEST_SIZE, type Text } from "../scene/text.ts";
import { measure } from "../type/font.ts";
import { placeLabels } from "./place_labels.ts";
import type { Surroundings } from "./placements.ts";

export interface Labelling {
  /** The text of the axes, which never moves. */
  fixed: readonly Text[];
  dots: readonly Box[];
  bounds: Box;
}

export interface Labelled extends Scene {
  /** What the numbers stand for that took the place of labels. */
  key: string[];
  /** The labels that should have been shown and are not. */
  lost: number;
}

/** Boxes are a little taller than most glyphs, so they may share this much without touching. */
const SLACK = 0.3;
/** Tried in turn while some labels find no room: smaller type, then numbers for this share of the longest labels. */
const CONCESSIONS = [
  { scale: 1, numbered: 0 },
  { scale: 0.88, numbered: 0 },
  { scale: 0.88, numbered: 0.15 },
  { scale: 0.88, numbered: 0.3 },
  { scale: 0.88, numbered: 0.6 },
  { scale: 0.8, numbered: 1 },
];
/** A longer key would outgrow its figure. */
const LONGEST_KEY = 60;

const isRequired = ({ point }: Text) => point?.priority === undefined;

function conceding(
  labels: readonly Text[],
  { scale, numbered }: typeof CONCESSIONS[number],
  surroundings: Surroundings,
): Labelled {
  // A number in place of a value would be read as the value.
  const required = labels.filter((label) => isRequired(label) && /\p{L}/u.test(label.lines.join("")));
  const longest = new Set(
    required.toSorted((a, b) => measure(b.lines.join(" ")) - measure(a.lines.join(" ")))
      .slice(0, Math.ceil(numbered * required.length)),
  );
  const key: string[] = [];
  const { leftOut, ...scene } = placeLabels(
    labels.map((label) => ({
      ...label,
      size: Math.min(label.size, Math.max(SMALLEST_SIZE, scale * label.size)),
      lines: longest.has(label) ? [String(key.push(label.lines.join(" ")))] : label.lines,
    })),
    surroundings,
  );
  return { ...scene, key, lost: leftOut.filter(isRequired).length };
}

/** Text as the label of the dot that it stands on or was offset from, if there is one. */
function onItsDot(text: Text, dots: BoxIndex): Text | undefined {
  const at = text.point ? text : { x: text.x - (text.offset?.x ?? 0), y: text.y - (text.offset?.y ?? 0) };
  const dot = dots.find(around(at, 0.01), (dot) => Math.hypot(centreOf(dot).x - at.x, centreOf(dot).y - at.y) < 1);
  if (!dot) return undefined;
  return {
    ...text,
    ...centreOf(dot),
    point: { priority: text.point?.priority, radius: Math.max(text.point?.radius ?? 0, widthOf(dot) / 2) },
  };
}

/** If any plain text beside a dot covers another dot or label, all such text is placed afresh as point labels. */
function freeDotLabels(texts: readonly Text[], { fixed, dots }: { fixed: readonly Text[]; dots: BoxIndex }): Text[] {
  const isBeside = (text: Text) =>
    text.point || !text.rotate && Math.hypot(text.offset?.x ?? 0, text.offset?.y ?? 0) > 1;
  const labels = texts.map((text) => isBeside(text) ? onItsDot(text, dots) : undefined);
  const seen = new BoxIndex(fixed.map(boxOf));
  const isCrowded = texts.some((text, i) => {
    if (text.point) return false;
    const box = grown(boxOf(text), 0, -SLACK);
    const covers = labels[i] && (seen.find(box) || dots.find(box, (dot) => !encloses(dot, around(labels[i]!))));
    seen.add(box);
    return covers;
  });
  return texts.map((text, i) => (text.point || isCrowded) && labels[i] || text);
}

/** Keeps each text of the marks where it is if it touches no other, and finds a place for the rest and for point labels. */
export function separateLabels(texts: readonly Text[], { fixed, dots, bounds }: Labelling): Labelled {
  const surroundings = { bounds, taken: new BoxIndex(fixed.map(boxOf)), dots: new BoxIndex(dots) };
  const staying: Text[] = [];
  const moving: Text[] = [];
  for (const text of freeDotLabels(texts, { fixed, dots: surroundings.dots })) {
    const box = boxOf(text);
    if (text.point || !text.rotate && surroundings.taken.find(grown(box, 0, -SLACK))) {
      moving.push({ ...text, point: text.point ?? { priority: undefined, radius: 0 } });
    } else {
      staying.push(text);
      surroundings.taken.add(box);
    }
  }
  for (const text of moving) surroundings.dots.add(around(text, text.point!.radius));

  let best = conceding(moving, CONCESSIONS[0]!, surroundings);
  for (const concession of CONCESSIONS.slice(1)) {
    if (!best.lost || concession.numbered * moving.filter(isRequired).length > LONGEST_KEY) break;
    const tried = conceding(moving, concession, surroundings);
    if (tried.lost < best.lost) best = tried;
  }
  return { ...best, texts: [...staying, ...best.texts] };
}
