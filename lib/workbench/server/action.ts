import { z } from "zod";
import type { Language } from "../../base/mod.ts";
import type { Bench } from "../bench.ts";

export interface Context {
  bench: Bench;
  lang: Language;
}

/** Something that the page can ask for. Its answer is sent as JSON, or for a `File` as a download. */
export type Action<Input, Answer> = (input: Input, context: Context) => Promise<Answer>;

/** An action that checks its input against a shape before it runs. */
export function action<Shape extends z.ZodRawShape, Answer>(
  shape: Shape,
  run: (input: z.output<z.ZodObject<Shape>>, context: Context) => Answer | Promise<Answer>,
): Action<z.input<z.ZodObject<Shape>>, Answer> {
  const schema = z.object(shape);
  return async (input, context) => await run(schema.parse(input), context);
}
