import type { Font } from "./graphics_state.ts";

/** A font as PDF.js describes it. */
export interface PdfjsFont {
  name?: string;
  bold?: boolean;
  vertical?: boolean;
  isType3Font?: boolean;
  fontMatrix?: number[];
  bbox?: number[];
}

const BOLD = /bold|black|heavy|demi|[-_]W[6-9]|^(?:CM|SF)(?:SS)?BX|Medi(?:Ital)?$|^HG[PS]?(?:Soei|GothicE|MinchoE)/i;
/** A font whose glyphs are taller than this many ems counts them in pixels. */
const TALLEST_GLYPH = 4;

/** TeX's text fonts keep ligatures, quotation marks and dashes where ASCII has other things. */
const TEX_TEXT = /^CM(?:R|BX|TI|BXTI|SL|SS|SSBX|CSC)\d+$/;
const TEX_CHARACTERS = { 11: "ff", 12: "fi", 13: "fl", 14: "ffi", 15: "ffl", 34: "”", 92: "“", 123: "–", 124: "—" };

export function fontOf({ name = "", bold, vertical, isType3Font, fontMatrix = [], bbox }: PdfjsFont): Font {
  const face = name.replace(/^[A-Z]{6}\+/, "");
  const height = isType3Font && bbox ? Math.abs((bbox[3]! - bbox[1]!) * (fontMatrix[3] ?? 0)) : 0;
  return {
    // Chrome redraws a font as Type 3 when it has to thicken it, and nothing else tells that it did.
    family: face.replace(/[-,].*|\d+$/g, "") + (isType3Font ? "'" : ""),
    isBold: !!bold || BOLD.test(face),
    isVertical: !!vertical,
    unit: fontMatrix[0] ?? 0.001,
    em: height > TALLEST_GLYPH ? height : 1,
    characters: TEX_TEXT.test(face) ? TEX_CHARACTERS : undefined,
  };
}
