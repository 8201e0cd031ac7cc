// @ts-types="@types/fontkit"
import { type Font, openSync } from "fontkit";
import { fileURLToPath } from "node:url";
import { memoize } from "../../base/mod.ts";
// `deno pack` keeps the font's package only because something is imported from it.
import metadata from "@expo-google-fonts/noto-sans-jp/metadata.json" with { type: "json" };

export const FONT_FAMILY: string = metadata.family;

/** Ordinary text is this high in a figure's units, whatever its size in points. */
export const TEXT_SIZE = 10;

/** The file of the one typeface that figures use. */
export function fontPath(bold: boolean): string {
  const weight = bold ? "700Bold" : "400Regular";
  return fileURLToPath(import.meta.resolve(`@expo-google-fonts/noto-sans-jp/${weight}/NotoSansJP_${weight}.ttf`));
}

function typeface(bold: boolean) {
  let font: Font | undefined;
  const open = () => font ??= openSync(fontPath(bold)) as Font;
  return { open, layOut: memoize((line) => open().layout(line), 5000) };
}

const TYPEFACES = { regular: typeface(false), bold: typeface(true) };
const typefaceOf = (bold: boolean) => bold ? TYPEFACES.bold : TYPEFACES.regular;

/** Glyphs are drawn on a square of this size. */
export const EM = 1000;

/** The glyphs of one line and their kerned positions, on the {@link EM} square. */
export function glyphRun(line: string, bold = false): ReturnType<Font["layout"]> {
  return typefaceOf(bold).layOut(line);
}

/** The width of the longest line of a text. */
export function measure(text: string, size: number = TEXT_SIZE, bold = false): number {
  return text.split("\n").reduce((most, line) => Math.max(most, glyphRun(line, bold).advanceWidth), 0) * size / EM;
}

/** The characters of a text that the typeface cannot draw. */
export function missingCharacters(text: string): string[] {
  const font = TYPEFACES.regular.open();
  return [...new Set(text.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, ""))]
    .filter((character) => !font.hasGlyphForCodePoint(character.codePointAt(0)!));
}
