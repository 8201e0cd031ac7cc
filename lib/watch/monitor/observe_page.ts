import {
  extensionOf,
  NOT_MODIFIED,
  type Renderer,
  successful,
  validatorsOf,
  type WebClient,
  WebError,
} from "../../web/mod.ts";
import { coursesIn, pagesOf } from "../courses/courses_in.ts";
import { Ignore } from "../diff/ignore.ts";
import { readTree } from "../diff/read_tree.ts";
import { regionFinder } from "../diff/region.ts";
import { inputOf, storedPage } from "../snapshot.ts";
import type { Snapshot, Watch, WatchState } from "../watch.ts";
import { refuseExcuse } from "./refuse_excuse.ts";

/** What a check saw. A site may be seen in part, and then has both. */
export interface Observation {
  snapshot?: Snapshot;
  problem?: WebError;
  /** What the next request should know. */
  memory?: Pick<WatchState, "validators" | "isPublic">;
}

export interface Observer {
  client: WebClient;
  renderer(): Promise<Renderer>;
  latest?: Snapshot;
  /** Take the page whatever it says. */
  accept?: boolean;
}

/** Fetches a watched page. Throws if what came cannot be a version of it. */
export async function observePage(watch: Watch, { client, renderer, latest, accept }: Observer): Promise<Observation> {
  const { validators, isPublic } = watch.state;
  const reply = successful(
    await client.request(watch.url, {
      publicOnly: isPublic,
      validators: latest && !watch.render ? validators : undefined,
    }),
  );
  if (reply.status === NOT_MODIFIED && latest) return { snapshot: latest };
  const extension = extensionOf(reply);
  const bytes = watch.render && extension === ".html" ? await (await renderer()).render(reply) : reply.bytes;
  const page = storedPage({ url: watch.url, name: `page${extension}`, read: () => bytes });
  const input = inputOf(page);
  if (page.sha256 !== latest?.[0]?.sha256) {
    if (!accept) await refuseExcuse(input, latest && inputOf(latest[0]!));
    // What the filter could never be applied to must not be kept as a version.
    readTree(await pagesOf(input), {
      ignore: new Ignore(),
      findRegion: watch.region ? await regionFinder(watch.region) : undefined,
    });
    if (watch.items && !(await coursesIn(input)).length) {
      throw new WebError("error", "it is not recognised as a syllabus, so its items cannot be watched");
    }
  }
  // Only the watched host itself is held to a public address: a private one may forward to a public one.
  const isOwn = new URL(reply.url).hostname === new URL(watch.url).hostname;
  return {
    snapshot: [page],
    memory: { validators: validatorsOf(reply), isPublic: isPublic || isOwn && reply.isPublic },
  };
}
