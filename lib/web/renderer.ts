import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser, Route } from "playwright-core";
import { cannot, causeOf, LIMITS, MEGABYTE, ShirabeError } from "../base/mod.ts";
import { isBusy, type Reply } from "./reply.ts";
import type { WebClient } from "./web_client.ts";
import { WebError } from "./web_error.ts";
import { isWebUrl } from "./web_url.ts";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const INSTALLED = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];
/** The browser gets no network of its own, so what cannot be intercepted (WebSockets, WebRTC, prefetching) fails. */
const NO_NETWORK = [
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--no-proxy-server",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
];
const LOADED_TYPES = ["script", "xhr", "fetch"];
/** The client sets these itself, or they describe bytes as they were sent. */
const OWN_HEADER = /^(?:host|cookie|set-cookie|connection|content-length|(?:content|transfer|accept)-encoding)$/;
const PER_PAGE = { requests: 200, ms: 120_000 } as const;

const passedOn = (headers: Iterable<[string, string]>) =>
  Object.fromEntries([...headers].filter(([name]) => !OWN_HEADER.test(name)));

/** The installed Chromium, Chrome or Edge; `SHIRABE_CHROMIUM` names another. */
export function findChromium(): string | undefined {
  const onPath = Deno.env.get("PATH")?.split(delimiter).flatMap((folder) => PROGRAMS.map((name) => join(folder, name)));
  return Deno.env.get("SHIRABE_CHROMIUM") ?? [...onPath ?? [], ...INSTALLED].find((path) => existsSync(path));
}

/** Runs a page's scripts in Chromium. Whatever they ask for is fetched by the polite client, under its rules. */
export class Renderer implements AsyncDisposable {
  readonly #browser: Browser;
  readonly #client: WebClient;
  readonly #scripts = new Map<string, Reply>();

  private constructor(browser: Browser, client: WebClient) {
    this.#browser = browser;
    this.#client = client;
  }

  static async launch(client: WebClient): Promise<Renderer> {
    const executablePath = findChromium();
    if (!executablePath) {
      throw new ShirabeError("Cannot render pages: install Chromium or Chrome, or give its path in SHIRABE_CHROMIUM");
    }
    const { chromium } = await import("playwright-core");
    // Chromium's sandbox refuses to start under root.
    const options = { executablePath, args: NO_NETWORK, chromiumSandbox: Deno.uid() !== 0, handleSIGINT: false };
    const browser = await chromium.launch(options).catch((error) => {
      throw cannot("start", executablePath, error);
    });
    return new Renderer(browser, client);
  }

  /** The HTML of a fetched page once its scripts have fallen quiet, in UTF-8. */
  async render(reply: Reply): Promise<Uint8Array> {
    const options = { serviceWorkers: "block", acceptDownloads: false, userAgent: this.#client.userAgent } as const;
    const context = await this.#browser.newContext(options);
    // A script that never ends would otherwise hold the page for ever.
    const deadline = setTimeout(() => context.close().catch(() => {}), PER_PAGE.ms);
    try {
      const page = await context.newPage();
      let requests = 0;
      let failure: WebError | undefined;
      await context.route("**/*", async (route) => {
        try {
          if (!requests++) return await fulfil(route, reply);
          // "aborted" leaves the page as it is when a script tries to go elsewhere.
          if (requests > PER_PAGE.requests || !isLoaded(route)) return await route.abort("aborted");
          await fulfil(route, await this.#load(route, reply.isPublic));
        } catch (error) {
          const isOwn = new URL(route.request().url()).host === new URL(reply.url).host;
          if (isOwn && error instanceof WebError && error.trouble === "busy") failure = error;
          await route.abort().catch(() => {});
        }
      });
      await page.goto(reply.url, { waitUntil: "commit" });
      await page.waitForLoadState("networkidle", { timeout: PER_PAGE.ms });
      if (failure) throw failure;
      const bytes = new TextEncoder().encode(await page.content());
      if (bytes.length <= LIMITS.pageBytes) return bytes;
      throw new WebError("error", `it is larger than the limit of ${LIMITS.pageBytes / MEGABYTE} MB`);
    } catch (error) {
      throw error instanceof WebError
        ? error
        : new WebError("error", `rendering failed: ${causeOf(error).split("\n")[0]}`);
    } finally {
      clearTimeout(deadline);
      await context.close();
    }
  }

  async #load(route: Route, publicOnly: boolean): Promise<Reply> {
    const request = route.request();
    const key = `${publicOnly} ${request.url()}`;
    const reply = this.#scripts.get(key) ?? await this.#client.request(request.url(), {
      publicOnly,
      method: request.method(),
      headers: passedOn(Object.entries(request.headers())),
      body: request.postDataBuffer() ?? undefined,
    });
    if (isBusy(reply.status)) throw new WebError("busy", `a part of it answered ${reply.status}`);
    if (request.resourceType() === "script" && reply.status === 200) this.#scripts.set(key, reply);
    return reply;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#browser.close();
  }
}

function isLoaded(route: Route): boolean {
  return LOADED_TYPES.includes(route.request().resourceType()) && isWebUrl(route.request().url());
}

function fulfil(route: Route, { status, headers, bytes }: Reply): Promise<void> {
  return route.fulfill({ status, headers: passedOn(headers), body: Buffer.from(bytes) });
}
