import { h, span } from "./dom.ts";

/** The name of an item or a statement, after the colour of its marks. */
export function nameWithSwatch(name: string, colour: string | undefined): HTMLElement {
  return span(
    "name",
    h("span", { className: "swatch", style: colour && `--mark:${colour}` }),
    name,
  );
}

/** Texts under their labels. */
export function valueList(values: readonly (readonly [string, string])[]): HTMLElement {
  return h("dl", { className: "values" }, values.map(([label, text]) => [h("dt", {}, label), h("dd", {}, text)]));
}
