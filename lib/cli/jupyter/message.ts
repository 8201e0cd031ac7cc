import type { Buffer } from "node:buffer";
import { createHmac } from "node:crypto";

/** A message of the Jupyter protocol, version 5.3. */
export interface Message {
  type: string;
  /** The id of the request that it answers. */
  parent: string | undefined;
  content: Record<string, unknown>;
}

/** Ends the routing frames. The signature, header, parent header, metadata and content follow. */
const DELIMITER = "<IDS|MSG>";

/** The frames of a request, signed with the connection's key. */
export function encodeRequest(type: string, content: object, { id, key }: { id: string; key: string }): string[] {
  const header = { msg_id: id, msg_type: type, session: "shirabe", username: "", date: new Date(), version: "5.3" };
  const parts = [header, {}, {}, content].map((part) => JSON.stringify(part));
  return [DELIMITER, createHmac("sha256", key).update(parts.join("")).digest("hex"), ...parts];
}

export function decodeMessage(frames: readonly Buffer[]): Message {
  const start = frames.findIndex((frame) => frame.length === DELIMITER.length && frame.toString() === DELIMITER) + 2;
  const [header, parent, , content] = frames.slice(start, start + 4).map((frame) => JSON.parse(frame.toString()));
  return { type: header.msg_type, parent: parent?.msg_id, content };
}
