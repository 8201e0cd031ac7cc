import { Cue, type Input } from "../../page/mod.ts";
import { loginIn, troubleIn, WebError } from "../../web/mod.ts";
import { coursesIn, pagesOf } from "../courses/courses_in.ts";

import { brief } from "../notices/change_text.ts";

/** The shares of a page's text that must stay: to be beyond suspicion, and for a page that gained none not to be hollow. */
const KEPT = { surely: 0.7, atLeast: 0.2 } as const;

/** A page's lines with its title, and those of them that are not menus. */
async function linesOf(input: Input): Promise<{ all: string[]; own: string[]; title: string; html?: string }> {
  const pages = await pagesOf(input);
  const blocks = pages.flatMap((page) => page.blocks);
  const own = blocks.filter(({ cues }) => !(cues & (Cue.Link | Cue.Furniture)));
  return {
    all: blocks.map(({ text }) => text),
    own: own.map(({ text }) => text),
    title: pages[0]?.title ?? "",
    html: pages[0]?.html,
  };
}

const lengthOf = (lines: readonly string[]) => lines.reduce((sum, line) => sum + line.length, 0);

/**
 * Throws if a page that came with the status 200 only stands in for the real one. With an earlier version, only what is
 * new is weighed, so that an error inside the site's usual frame is caught, and a notice added to the page is not.
 */
export async function refuseExcuse(input: Input, earlier?: Input): Promise<void> {
  const now = await linesOf(input);
  if (!now.all.length) throw new WebError("empty", "it has no text (if scripts build it, use --render)");
  if ((await coursesIn(input)).length) return;
  const old = earlier && await linesOf(earlier);
  const [had, has] = [new Set(old && [...old.all, old.title]), new Set(now.all)];
  // An index is all links, and a page in a frame of menus has little else.
  const body = old && (lengthOf(old.own) > lengthOf(old.all) * KEPT.atLeast ? old.own : old.all);
  const kept = body ? lengthOf(body.filter((line) => has.has(line))) / lengthOf(body) : 0;
  if (kept >= KEPT.surely) return;
  const isNew = (line: string) => !!line && !had.has(line);
  const added = now.all.filter(isNew);
  // An excuse may be marked up as a menu is.
  const trouble = troubleIn([now.title, ...now.own].filter(isNew)) ??
    (old || !now.own.length ? troubleIn(added) : undefined);
  if (trouble) throw trouble;
  const hadLoginBox = old && kept >= KEPT.atLeast && loginIn(old.html, []);
  const login = !hadLoginBox && loginIn(now.html, added);
  if (login) throw login;
  if (earlier && !added.length && kept < KEPT.atLeast) throw new WebError("empty", "it has lost nearly all its text");
  if (earlier && (await coursesIn(earlier)).length) {
    throw new WebError("error", `it is no longer a syllabus, and says "${brief(added.join(" "))}"`);
  }
}
