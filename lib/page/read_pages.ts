import { MEGABYTE, ShirabeError } from "../base/mod.ts";
import { formatOf } from "./formats/mod.ts";
import { text } from "./formats/text.ts";
import type { Input } from "./list_inputs.ts";
import type { Page } from "./page.ts";

/** The pages of one input. A file of an unknown kind is tried as text. Throws the cause alone, without the name. */
export function readPages(input: Input): Iterable<Page> | AsyncIterable<Page> {
  const format = formatOf(input.id) ?? text;
  if (input.size > format.maxBytes) {
    throw new ShirabeError(`it is larger than the limit of ${format.maxBytes / MEGABYTE} MB`);
  }
  const bytes = input.bytes ?? Deno.readFileSync(input.location);
  if (!bytes.length) throw new ShirabeError("it is empty");
  return format.read(bytes, { id: input.url ?? input.id, source: { location: input.url ?? input.location } });
}
