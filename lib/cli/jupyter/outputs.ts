import type { Message } from "./message.ts";
import { type Output, storedLines } from "./notebook_file.ts";

type Bundle = Record<string, unknown>;

function stored({ transient: _, ...output }: Output): Output {
  if (output.output_type === "stream") return { ...output, text: storedLines(output.text as string) };
  if (!output.data) return output;
  const data = Object.entries(output.data).map((
    [type, value],
  ) => [type, /^text\/|svg/.test(type) && typeof value === "string" ? storedLines(value) : value]);
  return { ...output, metadata: output.metadata ?? {}, data: Object.fromEntries(data) };
}

/** A finished progress bar leaves one of these. */
const isBlank = ({ data }: Output) =>
  data !== undefined && Object.values(data as Bundle).every((value) => value === "");

const displayIdOf = (content: Bundle) => (content.transient as { display_id?: string } | undefined)?.display_id;

/** Gathers each request's outputs by the parent id of the messages, whenever they arrive. */
export class Outputs {
  readonly #byRequest = new Map<string | undefined, Output[]>();
  /** Requests whose outputs are to be cleared when the next one comes. */
  readonly #clearing = new Set<string | undefined>();

  add({ type, parent, content }: Message): void {
    if (type === "update_display_data") return this.#update(content);
    if (type === "clear_output") {
      return void (content.wait ? this.#clearing.add(parent) : this.#byRequest.delete(parent));
    }
    if (!["stream", "display_data", "execute_result", "error"].includes(type)) return;
    const outputs = !this.#clearing.delete(parent) && this.#byRequest.get(parent) || [];
    this.#byRequest.set(parent, outputs);
    const last = outputs.at(-1);
    if (type === "stream" && last?.output_type === type && last.name === content.name) {
      last.text += String(content.text);
    } else outputs.push({ ...content, output_type: type });
  }

  /** A request's outputs as a notebook stores them. */
  of(request: string): Output[] {
    return (this.#byRequest.get(request) ?? []).filter((output) => !isBlank(output)).map(stored);
  }

  #update(content: Bundle): void {
    const id = displayIdOf(content);
    for (const output of [...this.#byRequest.values()].flat()) {
      if (id && displayIdOf(output) === id) Object.assign(output, { data: content.data, metadata: content.metadata });
    }
  }
}
