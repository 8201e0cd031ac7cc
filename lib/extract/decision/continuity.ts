import { Cue } from "../../page/mod.ts";
import type { Candidate } from "../candidate.ts";

const BONUS = { sameBox: 0.6, paragraphs: 0, apart: -1 } as const;

/** Whether unheaded text stands beside an empty heading cell, as the rest of the row above it often does. */
export function continuesRowAbove({ heading, block }: Candidate): boolean {
  const cell = block?.box.cell?.box;
  return !heading && !!cell && cell.index > 0 && cell.parent!.start === cell.start && cell.parent!.index > 0;
}

/** The bonus for reading two neighbouring candidates as one item, by how closely the markup joins them. */
export function continuity(before: Candidate, candidate: Candidate): number {
  if (candidate.heading || continuesRowAbove(candidate) || !candidate.block || !before.tokens.length) return 0;
  const last = before.tokens.at(-1)!.block.box;
  const { box, cues } = candidate.block;
  if (
    last.cell && box.cell && last.cell.box.parent !== box.cell.box.parent || box.tag === "dd" || cues & Cue.AfterRule
  ) return BONUS.apart;
  return last === box || typeof box.place === "string" && !(cues & Cue.AfterGap) ? BONUS.sameBox : BONUS.paragraphs;
}
