// deno-lint-ignore-file no-explicit-any -- PDF.js does not type the operands of its operators.
import { OPS } from "unpdf/pdfjs";
import { intersection, type Rect } from "../rect.ts";
import { type Font, type GraphicsState, initialState } from "./graphics_state.ts";
import type { Glyph, Shape } from "./ink.ts";
import { IDENTITY, type Matrix, multiply, transformRect } from "./matrix.ts";
import { placeGlyphs } from "./place_glyphs.ts";
import { shapesOf } from "./shapes_of.ts";

const BOTH = [OPS.fillStroke, OPS.eoFillStroke, OPS.closeFillStroke, OPS.closeEOFillStroke];
const FILLING = new Set([OPS.fill, OPS.eoFill, ...BOTH]);
const STROKING = new Set([OPS.stroke, OPS.closeStroke, ...BOTH]);
/** Stands for a gradient or a pattern. */
const PATTERN = "#c0c0c0";

/** Follows a page's operators, and notes where glyphs and shapes land instead of drawing them. */
export class Painter {
  readonly glyphs: Glyph[] = [];
  readonly shapes: Shape[] = [];
  readonly #page: GraphicsState;
  readonly #fonts: ReadonlyMap<string, Font>;
  readonly #saved: GraphicsState[] = [];
  #state: GraphicsState;
  #clipsToNextPath = false;

  constructor({ matrix, bounds }: { matrix: Matrix; bounds: Rect }, fonts: ReadonlyMap<string, Font>) {
    this.#page = initialState(matrix, bounds);
    this.#state = { ...this.#page };
    this.#fonts = fonts;
  }

  run(operator: number, operands: any): void {
    const state = this.#state;
    switch (operator) {
      case OPS.showText:
        return placeGlyphs(operands[0], state, this.glyphs);
      case OPS.moveText:
        return this.#moveText(operands[0], operands[1]);
      case OPS.setLeadingMoveText:
        state.leading = -operands[1];
        return this.#moveText(operands[0], operands[1]);
      case OPS.nextLine:
        return this.#moveText(0, -state.leading);
      case OPS.beginText:
        return this.#startLine(IDENTITY);
      case OPS.setTextMatrix:
        return this.#startLine(operands[0]);
      case OPS.constructPath:
        return this.#paintPath(operands[0], operands[1][0], operands[2]);
      case OPS.paintImageXObject:
      case OPS.paintInlineImageXObject:
      case OPS.paintImageMaskXObject:
        return this.#paintImage("figure");
      case OPS.paintSolidColorImageMask:
        return this.#paintImage("rectangle");
      case OPS.transform:
        state.matrix = multiply(state.matrix, operands);
        return;
      case OPS.save:
        return this.#save();
      case OPS.paintFormXObjectBegin:
        this.#save();
        state.matrix = multiply(state.matrix, operands[0] ?? IDENTITY);
        return this.#clip(operands[1]);
      case OPS.beginAnnotation:
        this.#state = { ...this.#page };
        this.#clip(operands[1]);
        this.#state.matrix = multiply(multiply(this.#page.matrix, operands[2]), operands[3]);
        return;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        this.#state = this.#saved.pop() ?? state;
        return;
      case OPS.clip:
      case OPS.eoClip:
        this.#clipsToNextPath = true;
        return;
      case OPS.setGState:
        for (const [key, value] of operands[0]) {
          if (key === "Font") this.run(OPS.setFont, value);
          else if (key === "ca") state.fillOpacity = value;
          else if (key === "CA") state.strokeOpacity = value;
        }
        return;
      case OPS.setFont:
        state.font = this.#fonts.get(operands[0]);
        state.fontSize = operands[1];
        return;
      default:
        SETTERS.get(operator)?.(state, operands?.[0]);
    }
  }

  #save(): void {
    this.#saved.push({ ...this.#state });
  }

  #startLine(matrix: Matrix): void {
    this.#state.lineMatrix = matrix;
    this.#state.advance = 0;
  }

  #moveText(x: number, y: number): void {
    this.#startLine(multiply(this.#state.lineMatrix, [1, 0, 0, 1, x, y]));
  }

  #clip(corners: ArrayLike<number> | null): void {
    if (corners) this.#state.clip = intersection(this.#state.clip, transformRect(this.#state.matrix, corners));
  }

  #paintPath(operator: number, path: ArrayLike<number> | null, corners: ArrayLike<number> | null): void {
    const paint = { fills: FILLING.has(operator), strokes: STROKING.has(operator) };
    if (path && (paint.fills || paint.strokes)) {
      for (const shape of shapesOf(path, this.#state, paint)) this.shapes.push(shape);
    }
    if (this.#clipsToNextPath) this.#clip(corners);
    this.#clipsToNextPath = false;
  }

  #paintImage(kind: Shape["kind"]): void {
    const { matrix, clip, fill } = this.#state;
    const shown = intersection(transformRect(matrix, [0, 0, 1, 1]), clip);
    const colour = kind === "figure" ? PATTERN : fill;
    if (shown.right > shown.left && shown.bottom > shown.top) this.shapes.push({ ...shown, kind, colour });
  }
}

/** The operators that only set one part of the state from their first operand. */
const SETTERS = new Map<number, (state: GraphicsState, operand: any) => void>([
  [OPS.setCharSpacing, (state, spacing) => state.characterSpacing = spacing],
  [OPS.setWordSpacing, (state, spacing) => state.wordSpacing = spacing],
  [OPS.setHScale, (state, percent) => state.horizontalScale = percent / 100],
  [OPS.setLeading, (state, leading) => state.leading = leading],
  [OPS.setTextRise, (state, rise) => state.rise = rise],
  [OPS.setTextRenderingMode, (state, mode) => state.renderingMode = mode],
  [OPS.setFillRGBColor, (state, colour) => state.fill = colour],
  [OPS.setStrokeRGBColor, (state, colour) => state.stroke = colour],
  [OPS.setFillColorN, (state) => state.fill = PATTERN],
  [OPS.setStrokeColorN, (state) => state.stroke = PATTERN],
]);
