import type { Page } from "../../page/mod.ts";
import type { Ballot } from "../ballot.ts";
import type { Candidate } from "../candidate.ts";
import type { ItemReader } from "../item_reader.ts";
import type { ExtractionModel } from "../model/extraction_model.ts";
import type { Settings } from "../settings.ts";

/** One course of a site's sample, with the items that its candidates are taken to hold. */
export interface Sample {
  readonly page: Page;
  readonly candidates: readonly Candidate[];
  readonly items: readonly (readonly string[])[];
}

/** A method at work. What it learns from a site is plain data, kept in the site's layout. */
export interface Voter<Learned = unknown> {
  learn?(samples: readonly Sample[]): Learned;
  /** `learned` is absent for a page with no layout. */
  vote(ballot: Ballot, context: { page: Page; learned: Learned | undefined }): void;
}

export interface Tools {
  readonly settings: Settings;
  readonly reader: ItemReader;
  readonly model: ExtractionModel;
}

/** One way of telling which item a candidate holds. */
export interface Method<Learned = unknown> {
  readonly name: string;
  readonly by: "wording" | "structure";
  /** Whether it runs when the user names no methods. */
  isDefault(settings: Settings): boolean;
  start(tools: Tools): Voter<Learned> | Promise<Voter<Learned>>;
}

export const always = (): boolean => true;
export const never = (): boolean => false;
