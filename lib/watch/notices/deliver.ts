import { causeOf } from "../../base/mod.ts";
import { successful, type WebClient, WebError } from "../../web/mod.ts";
import { StoreError, type WatchStore } from "../store/watch_store.ts";
import type { WatchNotice } from "../watch.ts";
import { writeFeed } from "./write_feed.ts";

/** A notice that is still to be delivered. */
export interface Undelivered {
  notice: string;
  watch: number;
  channel: "feed" | "webhook";
  reason: string;
}

export interface DeliveryOptions {
  client: WebClient;
  signal?: AbortSignal;
  onNotice?(notice: WatchNotice): void | Promise<void>;
}

/** Discord takes no more. */
const LONGEST_CONTENT = 2000;

/** The notice, with a message where Slack and Discord look for one. Page text can mention nobody in either. */
function payloadOf(notice: WatchNotice): string {
  const message = [notice.title, ...notice.name === notice.url ? [] : [notice.url], notice.text].join("\n");
  return JSON.stringify({
    version: 1,
    notice,
    text: message.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
    content: message.slice(0, LONGEST_CONTENT).toWellFormed(),
    allowed_mentions: { parse: [] },
  });
}

async function post(notice: WatchNotice, { url, client }: { url: string; client: WebClient }): Promise<void> {
  const headers = { "content-type": "application/json", "idempotency-key": notice.id };
  successful(await client.post(url, { headers, body: payloadOf(notice) }));
}

/**
 * Sends every notice that is waiting, and marks each only once it has arrived: a kill in between repeats a notice
 * rather than losing it. Gives those that must wait for another try.
 */
export async function deliver(
  store: WatchStore,
  { client, signal, onNotice }: DeliveryOptions,
): Promise<Undelivered[]> {
  using _turn = await store.lock("notices", signal);
  for (const notice of onNotice ? store.undelivered("terminal") : []) {
    await onNotice!(notice);
    store.markDelivered([notice], "terminal");
  }
  const waiting: Undelivered[] = [];
  /** Gives the error, if any. */
  async function attempt(
    notices: WatchNotice[],
    channel: Undelivered["channel"],
    send: () => unknown,
  ): Promise<unknown> {
    try {
      await send();
      store.markDelivered(notices, channel);
    } catch (error) {
      if (error instanceof StoreError || signal?.aborted) throw error;
      for (const { id, watch } of notices) waiting.push({ notice: id, watch, channel, reason: causeOf(error) });
      return error;
    }
  }
  // Targets are looked up now, so that mending a mistyped one lets its notices through.
  const byTarget = (channel: Undelivered["channel"]) =>
    Map.groupBy(store.undelivered(channel), ({ watch }) => store.find(watch)?.[channel]);
  for (const [path, notices] of byTarget("feed")) await attempt(notices, "feed", () => path && writeFeed(store, path));
  for (const [url, notices] of byTarget("webhook")) {
    let outage: WebError | undefined;
    for (const notice of notices) {
      const error = await attempt(
        [notice],
        "webhook",
        () => outage ? Promise.reject(outage) : url && post(notice, { url, client }),
      );
      // One notice that is refused must not hold up the rest, but a server that is down need not be asked for each.
      if (error instanceof WebError && error.trouble !== "error") outage = error;
    }
  }
  return waiting;
}
