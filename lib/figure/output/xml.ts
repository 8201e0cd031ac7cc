import { escapeAttribute } from "../../text/mod.ts";
import type { Shape } from "../scene/scene.ts";

const GEOMETRY = /^(?:d|transform|[cr]?[xy][12]?|r|width|height|textLength|font-size)$/;

/** A thousandth of a unit is far below what any press prints. */
const rounded = (value: string) =>
  value.replace(/\d+\.\d{5,}(?:e-\d+)?/g, (number) => String(+Number(number).toFixed(4)));

/** An element around content that is already XML. Attributes without a value are left out. */
export function xml(tag: string, attributes: Record<string, string | number | undefined>, content = ""): string {
  const written = Object.entries(attributes).filter(([, value]) => value !== undefined)
    .map(([name, value]) =>
      ` ${name}="${escapeAttribute(GEOMETRY.test(name) ? rounded(String(value)) : String(value))}"`
    );
  return content ? `<${tag}${written.join("")}>${content}</${tag}>` : `<${tag}${written.join("")}/>`;
}

/** Shapes as XML. Plot numbers its ids through the life of a process, so they start afresh for the same bytes. */
export function shapesXml(shapes: readonly Shape[]): string {
  const write = ({ tag, attributes, children }: Shape): string => xml(tag, attributes, children.map(write).join(""));
  const numbers = new Map<string, number>();
  return shapes.map(write).join("\n").replace(/plot-(clip|marker|pattern)-\d+/g, (id, kind) => {
    if (!numbers.has(id)) numbers.set(id, numbers.size + 1);
    return `plot-${kind}-${numbers.get(id)}`;
  });
}
