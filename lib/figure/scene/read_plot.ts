import { TEXT_SIZE } from "../type/font.ts";
import { around, type Point } from "./box.ts";
import { type PlotScene, type Shape, shape } from "./scene.ts";
import { printable, type Text, text } from "./text.ts";

/** As much of a DOM element as is used here. */
export interface SvgElement {
  readonly localName: string;
  readonly attributes: Iterable<{ name: string; value: string }>;
  readonly children: Iterable<SvgElement>;
  readonly childNodes: Iterable<{ localName?: string; textContent: string }>;
  getAttribute(name: string): string | null;
  setAttribute(name: string, value: string): void;
}

type Attributes = Record<string, string | undefined>;

/** Where an element stands, and what it inherits. */
interface Place extends Point {
  style: Attributes;
  role: string;
  /** The shift of the whole mark. */
  offset?: Point;
}

/** These do nothing on paper. */
const DROPPED = new Set(["style", "title", "desc", "script", "foreignObject"]);
const DROPPED_ATTRIBUTE = /^(?:aria-|data-|on|font-|text-anchor|class|pointer-events|target)/;
const PATCHES = new Set(["bar", "cell", "rect"]);
/** Plot sets the first baseline this many ems below the anchor of text that hangs from it. */
const HANGING = 0.71;
/** A symbol's radius where its path does not tell it. */
const SYMBOL_RADIUS = 4;

const numberOf = (value: string | undefined, otherwise = 0) => value === undefined ? otherwise : parseFloat(value) || 0;

/** Plot leaves some colours to the theme of a web page. */
function onPaper(value: string): string {
  if (value === "var(--plot-background)") return "#fff";
  return value.match(/^light-dark\(\s*([^,(]+(?:\([^)]*\))?)/)?.[1] ?? value;
}

function attributesOf(element: SvgElement): Attributes {
  return Object.fromEntries(Array.from(element.attributes, ({ name, value }) => [name, onPaper(value)]));
}

function alignOf(firstBaseline: number, lineCount: number): Text["align"] {
  if (firstBaseline >= HANGING - 0.05) return "top";
  return firstBaseline <= 1 - lineCount + 0.05 ? "bottom" : "middle";
}

function readText(element: SvgElement, { x, y, style, role, offset }: Place): Text {
  const spans = [...element.children].filter(({ localName }) => localName === "tspan");
  const lines = (spans.length ? spans : [element]).map(({ childNodes }) =>
    printable(Array.from(childNodes, (node) => node.localName === "title" ? "" : node.textContent).join(""))
  );
  const { fill, stroke = "none", "data-radius": radius, "data-priority": priority } = style;
  return text(lines, {
    x,
    y,
    role,
    offset,
    kind: style.class,
    size: numberOf(style["font-size"], TEXT_SIZE),
    anchor: style["text-anchor"] as Text["anchor"] ?? "middle",
    align: alignOf(numberOf((spans[0] ?? element).getAttribute("y") ?? "0"), lines.length),
    rotate: numberOf(element.getAttribute("transform")?.match(/rotate\(([^)]*)/)?.[1]),
    bold: /^(?:bold|[6-9]\d\d)/.test(style["font-weight"] ?? ""),
    italic: /italic|oblique/.test(style["font-style"] ?? ""),
    fill: fill === "currentColor" ? undefined : fill,
    opacity: numberOf(style.opacity, 1) * numberOf(style["fill-opacity"], 1),
    halo: stroke === "none" ? undefined : { colour: stroke, width: numberOf(style["stroke-width"], 1) },
    point: radius ? { radius: Number(radius), priority: priority ? Number(priority) : undefined } : undefined,
  });
}

function notePlace(scene: PlotScene, tag: string, { x, y, style, role }: Place): void {
  if (role === "dot" && (tag === "circle" || tag === "path")) {
    const reach = Math.hypot(...style.d?.match(/^M([^,]*),([-\d.]*)/)?.slice(1).map(Number) ?? []);
    const radius = tag === "circle" ? numberOf(style.r) : Math.max(SYMBOL_RADIUS, reach || 0);
    scene.dots.push(around({ x: x + numberOf(style.cx), y: y + numberOf(style.cy) }, radius));
  } else if (PATCHES.has(role) && tag === "rect" && style.fill !== "none") {
    const [left, top] = [x + numberOf(style.x), y + numberOf(style.y)];
    const box = { left, top, right: left + numberOf(style.width), bottom: top + numberOf(style.height) };
    const opacity = numberOf(style.opacity, 1) * numberOf(style["fill-opacity"], 1);
    scene.patches.push({ ...box, role, fill: style.fill ?? "currentColor", opacity });
  }
}

function read(element: SvgElement, outer: Place, scene: PlotScene): Shape[] {
  const tag = element.localName;
  if (DROPPED.has(tag)) return [];
  const own = attributesOf(element);
  const [, dx, dy] = own.transform?.match(/translate\(([^,)]*),?([^)]*)/) ?? [];
  const role = outer.role || (own["aria-label"] ?? "");
  const shift = { x: numberOf(dx), y: numberOf(dy) };
  const style = { ...outer.style, ...own };
  const place = { x: outer.x + shift.x, y: outer.y + shift.y, style, role, offset: outer.offset ?? shift };
  if (tag === "text") {
    const label = readText(element, place);
    if (label.lines.some(Boolean)) scene.texts.push(place.style["clip-path"] ? { ...label, kind: "clipped" } : label);
    return [];
  }
  if (!place.style["clip-path"]) notePlace(scene, tag, place);
  const children = [...element.children].flatMap((child) => read(child, place, scene));
  if (tag === "a" || tag === "g" && !children.length) return children;
  const kept = Object.entries(own).filter(([name]) => !DROPPED_ATTRIBUTE.test(name)) as [string, string][];
  return [shape(tag, { ...Object.fromEntries(kept), ...role && !outer.role && { "data-mark": role } }, children)];
}

/** Takes Plot's `svg` element apart into shapes and text. */
export function readPlot(svg: SvgElement): PlotScene {
  const scene: PlotScene = { shapes: [], texts: [], dots: [], patches: [] };
  // Text outside any mark is Plot's warning sign.
  const marks = [...svg.children].filter(({ localName }) => localName !== "text");
  scene.shapes = marks.flatMap((mark) => read(mark, { x: 0, y: 0, style: {}, role: "" }, scene));
  return scene;
}
