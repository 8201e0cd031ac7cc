import { around, type Box } from "../scene/box.ts";
import { BoxIndex } from "../scene/box_index.ts";
import type { Scene } from "../scene/scene.ts";
import { boxOf, inkOf, SMALLEST_SIZE, type Text } from "../scene/text.ts";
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

/** Keeps each text of the marks where it is if it touches no other, and finds a place for the rest and for point labels. */
export function separateLabels(texts: readonly Text[], { fixed, dots, bounds }: Labelling): Labelled {
  const surroundings = { bounds, taken: new BoxIndex(fixed.map(boxOf)), dots: new BoxIndex(dots) };
  const staying: Text[] = [];
  const moving: Text[] = [];
  for (const text of texts) {
    if (text.point || !text.rotate && surroundings.taken.find(inkOf(text))) {
      moving.push({ ...text, point: text.point ?? { priority: undefined, radius: 0 } });
    } else {
      staying.push(text);
      surroundings.taken.add(boxOf(text));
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
