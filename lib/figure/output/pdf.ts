// @ts-types="@types/pdfkit"
import PdfDocument from "pdfkit";
import { buffer } from "node:stream/consumers";
import drawSvg from "svg-to-pdfkit";
import { channelsOf } from "../colour/lightness.ts";
import type { Drawing } from "../compose.ts";
import { MILLIMETRES_IN } from "../print_size.ts";
import { linesOf, type Text } from "../scene/text.ts";
import { fontPath } from "../type/font.ts";
import { SLANT, toSvg } from "./svg.ts";

/** A fixed date, so that the same figure gives the same bytes. */
const CREATED = new Date("2000-01-01T00:00:00Z");

function setText(document: InstanceType<typeof PdfDocument>, label: Text): void {
  const [red = 0, green = 0, blue = 0, alpha = 1] = channelsOf(label.fill ?? "#000");
  document.save().translate(label.x, label.y).rotate(label.rotate).fillColor([red, green, blue], alpha * label.opacity);
  document.font(fontPath(label.bold)).fontSize(label.size);
  for (const { line, x, y } of linesOf(label)) {
    // With features given, the line is shaped whole, as it was measured, and not word by word.
    document.text(line, x, y, {
      baseline: "alphabetic",
      lineBreak: false,
      oblique: label.italic && SLANT,
      features: [],
    });
  }
  document.restore();
}

/** A one-page PDF of the figure's own size: vector shapes, and real text in a subset of the font. */
export async function toPdf(drawing: Drawing): Promise<Uint8Array> {
  const points = drawing.unit / MILLIMETRES_IN.pt!;
  const [width, height] = [drawing.width * points, drawing.height * points];
  const document = new PdfDocument({
    size: [width, height],
    margin: 0,
    font: fontPath(false),
    lang: drawing.lang,
    pdfVersion: "1.4",
    info: { Title: drawing.description, Creator: "Shirabe", CreationDate: CREATED },
  });
  drawSvg(document, toSvg(drawing, "halos"), 0, 0, { width, height });
  document.scale(points);
  for (const label of drawing.texts) setText(document, label);
  document.end();
  return new Uint8Array(await buffer(document));
}
