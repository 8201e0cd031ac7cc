/// <reference lib="dom" />

/** Text is always put in as text. `false`, `null` and `undefined` give nothing. */
export type Child = Node | string | number | false | null | undefined | readonly Child[];

/** An element's own properties, such as `className` and `onclick`, with its style as text. */
export type Properties<Tag extends keyof HTMLElementTagNameMap> =
  & Partial<Omit<HTMLElementTagNameMap[Tag], "style" | "innerHTML" | "outerHTML">>
  & { style?: string };

function nodesOf(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  if (child === false || child === null || child === undefined || child === "") return [];
  return [child instanceof Node ? child : String(child)];
}

/** Replaces what is in an element, and returns it. */
export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...nodesOf(children));
  return parent;
}

/** Makes an element. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<Tag> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const given = Object.entries(properties).filter(([, value]) => value !== undefined);
  // Children come first, since a list's value is one of its options.
  return Object.assign(fill(document.createElement(tag), children), Object.fromEntries(given));
}

export const div = (className: string, ...children: Child[]): HTMLDivElement => h("div", { className }, children);
export const span = (className: string, ...children: Child[]): HTMLSpanElement => h("span", { className }, children);
