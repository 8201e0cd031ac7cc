import { around, centreOf, encloses, widthOf } from "../scene/box.ts";
import { BoxIndex } from "../scene/box_index.ts";
import { boxOf, inkOf, type Text } from "../scene/text.ts";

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
export function freeDotLabels(
  texts: readonly Text[],
  { fixed, dots }: { fixed: readonly Text[]; dots: BoxIndex },
): Text[] {
  const isBeside = (text: Text) =>
    text.point || !text.rotate && Math.hypot(text.offset?.x ?? 0, text.offset?.y ?? 0) > 1;
  const labels = texts.map((text) => isBeside(text) ? onItsDot(text, dots) : undefined);
  const seen = new BoxIndex(fixed.map(boxOf));
  const isCrowded = texts.some((text, i) => {
    if (text.point) return false;
    const box = inkOf(text);
    const covers = labels[i] && (seen.find(box) || dots.find(box, (dot) => !encloses(dot, around(labels[i]!))));
    seen.add(box);
    return covers;
  });
  return texts.map((text, i) => (text.point || isCrowded) && labels[i] || text);
}
