import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

const newKey = () => randomBytes(24).toString("base64url");
const digestOf = (text: string) => createHash("sha256").update(text).digest();

/**
 * What lets a browser in. It travels in a URL's fragment and then in a header, and never in a cookie, which every other
 * server on loopback would be sent too.
 */
export class Secret {
  readonly key: string = newKey();
  readonly #tickets = new Set<string>();

  /** A stand-in that can be exchanged for the key once. */
  newTicket(): string {
    const ticket = newKey();
    this.#tickets.add(ticket);
    return ticket;
  }

  isKey(given: string): boolean {
    return timingSafeEqual(digestOf(given), digestOf(this.key));
  }

  /** Whether this is the key or a ticket, which is then used up. */
  admits(given: string): boolean {
    return this.isKey(given) || this.#tickets.delete(given);
  }
}
