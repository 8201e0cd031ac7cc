import { lookup } from "node:dns";
import http from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import { pipeline, type Readable } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";

/** One request, and the only addresses that it may be sent to. */
export interface Outgoing {
  url: URL;
  addresses: readonly string[];
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array;
  signal: AbortSignal;
}

/** An answer whose body is decompressed as it is read. A `Response` is one. */
export interface Incoming {
  status: number;
  headers: Headers;
  body: AsyncIterable<Uint8Array> | null;
}

/** Sends one request, and follows no redirect. */
export type Transport = (request: Outgoing) => Promise<Incoming>;

const DECOMPRESSORS = new Map([["gzip", createUnzip], ["x-gzip", createUnzip], ["br", createBrotliDecompress]]);

/** Answers with the addresses that were checked. Any other name is that of the user's proxy. */
const lookupAmong = (hostname: string, addresses: readonly string[]): LookupFunction => (name, options, done) => {
  if (name !== hostname) return lookup(name, options, done);
  const found = addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
  if (!found[0]) done(new Error("its host name is unknown"), "");
  else if (options.all) done(null, found);
  else done(null, found[0].address, found[0].family);
};

function incomingOf(message: http.IncomingMessage): Incoming {
  const headers = new Headers();
  for (let i = 0; i < message.rawHeaders.length; i += 2) {
    headers.append(message.rawHeaders[i]!, message.rawHeaders[i + 1]!);
  }
  const hasBody = message.statusCode !== 304 && headers.get("content-length") !== "0";
  const decompress = hasBody && DECOMPRESSORS.get(headers.get("content-encoding")?.toLowerCase() ?? "");
  const body: Readable = decompress ? pipeline(message, decompress(), () => {}) : message;
  return { status: message.statusCode!, headers, body };
}

/** Real connections, through `node:http` because `fetch` cannot be held to a checked address. */
export function openTransport(proxyEnv: Record<string, string> = Deno.env.toObject()): Transport & Disposable {
  const options = { keepAlive: true, proxyEnv };
  const agents = { plain: new http.Agent(options), secure: new https.Agent(options) };
  const send: Transport = ({ url, addresses, method, headers, body, signal }) =>
    new Promise<http.IncomingMessage>((resolve, reject) => {
      const [protocol, agent] = url.protocol === "https:" ? [https, agents.secure] : [http, agents.plain];
      const all = { ...headers, "accept-encoding": "gzip, br" };
      protocol.request(
        url,
        { agent, method, headers: all, signal, lookup: lookupAmong(url.hostname, addresses) },
        resolve,
      )
        .on("error", reject).end(body);
    }).then(incomingOf);
  return Object.assign(send, { [Symbol.dispose]: () => Object.values(agents).forEach((agent) => agent.destroy()) });
}
