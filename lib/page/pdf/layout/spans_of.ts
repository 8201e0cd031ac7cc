import type { Glyph, Ink } from "../ink/ink.ts";
import { plainCharacters } from "../ink/plain_characters.ts";
import { areLevel, extend, heightOf, holdsCentre, turned } from "../rect.ts";
import { type Span, WIDE } from "./content.ts";

/** In ems. */
const GAP = {
  /** A wider gap may hold a cell's border. */
  inSpan: 0.04,
  /** Kerning, and squeezed Japanese punctuation. */
  backwards: 0.6,
  /** Typed spaces wider than this set columns apart. */
  typed: 2.9,
  /** A space that starts further on than this belongs to something else. */
  beforeSpace: 0.5,
  wideSpace: 1.6,
} as const;
/** Furigana is smaller than this share of the text under it. */
const RUBY_SIZE = 0.65;
/** Writing that runs down this outer share of the page is a thumb index. */
const SIDE_MARGIN = 0.06;

const BULLET = /^[•◦▪]$/;

/** The gap from one glyph to the next in ems, or infinity if the next is not on its line. */
function gapBetween(before: Glyph, glyph: Glyph): number {
  const a = turned(before, before.turn);
  const b = turned(glyph, glyph.turn);
  const gap = (b.left - a.right) / glyph.type.size;
  return before.turn === glyph.turn && areLevel(a, b) && gap > -GAP.backwards ? gap : Infinity;
}

function joinGlyphs(glyphs: readonly Glyph[]): Span[] {
  const spans: Span[] = [];
  let space = "";
  let isUnbroken = false;
  let hasBullet = false;
  let before: Glyph | undefined;
  let lastInked: Glyph | undefined;
  for (const glyph of glyphs) {
    const text = plainCharacters(glyph.text);
    const gap = before ? gapBetween(before, glyph) : Infinity;
    before = glyph;
    if (gap > GAP.inSpan) isUnbroken = false;
    if (gap > GAP.beforeSpace) space = "";
    // Like a list's mark in HTML, a bullet is layout and not text.
    if (BULLET.test(text) && gap > GAP.typed) {
      [hasBullet, isUnbroken] = [true, false];
      continue;
    }
    if (!text.trim()) {
      space += text;
      continue;
    }
    const span = spans.at(-1);
    // Typists make up one full-width space from several narrow ones.
    if (space.length > 1 && lastInked && WIDE.test(text) && gapBetween(lastInked, glyph) < GAP.wideSpace) {
      space = "\u3000";
    }
    if (isUnbroken && span!.type === glyph.type && (!space || gapBetween(lastInked!, glyph) < GAP.typed)) {
      span!.text += space + text;
      extend(span!, glyph);
    } else {
      const { left, top, right, bottom, type, turn } = glyph;
      spans.push({
        left,
        top,
        right,
        bottom,
        text,
        type,
        order: spans.length,
        spaceBefore: space,
        isTurned: turn % 2 === 1,
        isLink: false,
        ornament: "",
        hasBullet,
      });
    }
    [space, isUnbroken, hasBullet, lastInked] = ["", true, false, glyph];
  }
  return spans;
}

function isRuby(span: Span, spans: readonly Span[]): boolean {
  if (!/^[ぁ-ー\s]+$/.test(span.text)) return false;
  const { size } = span.type;
  // It is painted shortly before or after its base.
  return spans.slice(Math.max(0, span.order - 40), span.order + 40).some((base) =>
    size < base.type.size * RUBY_SIZE && Math.abs(base.top - span.bottom) < size * 0.7 &&
    span.left < base.right + size && span.right > base.left - size
  );
}

/** A page's text as spans, without furigana and thumb indexes. */
export function spansOf({ glyphs, links, bounds }: Ink): Span[] {
  const isThumbIndex = (span: Span) =>
    span.isTurned && heightOf(span) > span.type.size * 2 &&
    (span.right < bounds.right * SIDE_MARGIN || span.left > bounds.right * (1 - SIDE_MARGIN));
  const all = joinGlyphs(glyphs);
  const spans = all.filter((span) => !isRuby(span, all) && !isThumbIndex(span));
  for (const span of spans) {
    const slack = span.type.size;
    span.isLink = links.some((link) =>
      holdsCentre(link, span) && link.left < span.left + slack && link.right > span.right - slack
    );
  }
  return spans;
}
