import type { Candidate } from "./candidate.ts";

/** The bonus for reading two neighbouring candidates as one item, by how closely the markup joins them. */
export function continuity(before: Candidate, candidate: Candidate): number {
  if (candidate.heading || !candidate.block || !before.tokens.length) return 0;
  const last = before.tokens.at(-1)!.block.box;
  const { box } = candidate.block;
  return last === box || last.cell && last.cell === box.cell ? 1 : 0.3;
}
