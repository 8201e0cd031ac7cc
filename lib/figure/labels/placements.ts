import { around, type Box, encloses, grown, nearestIn } from "../scene/box.ts";
import type { BoxIndex } from "../scene/box_index.ts";
import { boxAround, passesThrough, type Segment } from "../scene/segment.ts";
import { boxOf, type Text, WHITE_HALO } from "../scene/text.ts";
import { wrap } from "../type/wrap.ts";

/** What no label may cover, and where all must stay. */
export interface Surroundings {
  bounds: Box;
  dots: BoxIndex;
  /** The text that is already in place. */
  taken: BoxIndex;
}

/** One place that a point's label could take. */
export interface Placement {
  text: Pick<Text, "x" | "y" | "anchor" | "lines">;
  /** With the room that it keeps from other labels. */
  box: Box;
  leader?: Segment;
  cost: number;
}

/** From a point's edge to its label. Past the first, a line joins them. */
const DISTANCES = [1.2, 7, 12, 18, 25, 33, 43, 55, 70] as const;
/** Where labels may be left out, a far one would be more clutter than help. */
const FARTHEST_OPTIONAL = 18;
/** In sixteenths of a turn from the right, best first: the sides, then the corners, then the directions between. */
const DIRECTIONS = [0, 8, 12, 4, 14, 10, 2, 6, 15, 9, 1, 7, 13, 11, 3, 5];
const WIDTHS = [125, 90, 60];
const MOST_LINES = 4;
const CLEARANCE = { x: 1.8, y: 0.7 } as const;
/** Another point this near would seem to own a label that has no line. */
const AMBIGUOUS = 3;
/** In units of distance. */
const COST = { ambiguity: 16, throughDot: 25, line: 2, unnaturalBreak: 10, direction: 0.15 } as const;

/** The ways to break a label into lines, each with its box about the origin. */
function formsOf(label: Text) {
  const style = { lines: MOST_LINES, fontSize: label.size, bold: label.bold };
  const wraps = WIDTHS.map((width) => wrap(label.lines.join("\n"), width, style));
  return wraps.filter(({ isWhole, lines }, i) => !i || isWhole && lines.join("\n") !== wraps[i - 1]!.lines.join("\n"))
    .map(({ lines, isNatural }) => ({
      lines,
      box: boxOf({ ...label, lines, x: 0, y: 0, rotate: 0, anchor: "middle", align: "middle" }),
      cost: COST.line * (lines.length - 1) + (isNatural ? 0 : COST.unnaturalBreak),
    }));
}

type Form = ReturnType<typeof formsOf>[number];

const sideOf = (value: number) => Math.abs(value) < 0.01 ? 0 : Math.sign(value);

function placementAt(
  label: Text,
  form: Form,
  { distance, direction }: { distance: number; direction: number },
): Placement {
  const [cos, sin] = [Math.cos(Math.PI * direction / 8), Math.sin(Math.PI * direction / 8)];
  const radius = label.point?.radius ?? 0;
  const x = label.x + (radius + distance) * cos;
  const y = label.y + (radius + distance) * sin + sideOf(sin) * form.box.bottom;
  const box = grown(around({ x: x + sideOf(cos) * form.box.right, y }), form.box.right, form.box.bottom);
  const edge = { x: label.x + radius * cos, y: label.y + radius * sin };
  return {
    text: { x, y, lines: form.lines, anchor: (["end", "middle", "start"] as const)[sideOf(cos) + 1]! },
    box: grown(box, CLEARANCE.x, CLEARANCE.y),
    leader: distance === DISTANCES[0] ? undefined : [edge, nearestIn(grown(box, 0.5, 0), label)],
    cost: distance + form.cost,
  };
}

/** Every place near its point where a label covers nothing that is already there, best first. */
export function placementsOf(label: Text, { bounds, dots, taken }: Surroundings): Placement[] {
  const own = around(label, (label.point?.radius ?? 0) + 0.5);
  const isOther = (dot: Box) => !encloses(own, dot);
  const distances = DISTANCES.filter((distance) =>
    label.point?.priority === undefined || distance <= FARTHEST_OPTIONAL
  );
  return formsOf(label).flatMap((form) =>
    distances.flatMap((distance) =>
      DIRECTIONS.slice(0, distance === DISTANCES[0] ? 8 : 16).flatMap((direction, rank) => {
        const placement = placementAt(label, form, { distance, direction });
        const { box, leader } = placement;
        const ink = grown(box, -CLEARANCE.x, -CLEARANCE.y);
        if (!encloses(bounds, box) || taken.find(box) || dots.find(ink, isOther)) return [];
        if (leader && taken.find(boxAround(leader), (text) => passesThrough(leader, text))) return [];
        if (!leader && dots.find(grown(ink, AMBIGUOUS), isOther)) placement.cost += COST.ambiguity;
        if (leader && dots.find(boxAround(leader), (dot) => isOther(dot) && passesThrough(leader, dot))) {
          placement.cost += COST.throughDot;
        }
        placement.cost += COST.direction * rank;
        return placement;
      })
    )
  ).sort((a, b) => a.cost - b.cost);
}

/** A label in its place. */
export function placed(label: Text, { text }: Placement): Text {
  return { ...label, ...text, align: "middle", rotate: 0, halo: label.halo ?? WHITE_HALO };
}
