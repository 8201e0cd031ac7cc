import { ShirabeError } from "../base/mod.ts";

/** Why there is no page. `forbidden` is our own refusal: robots.txt, a private address, or a step off the site. */
export type Trouble = "gone" | "forbidden" | "login" | "busy" | "error" | "empty";

/** A page that could not be had. Its message is the cause alone, for the caller to name the URL. */
export class WebError extends ShirabeError {
  readonly trouble: Trouble;
  /** The time before which the server asked not to be called again. */
  readonly retryAt?: number;

  constructor(trouble: Trouble, cause: string, retryAt?: number) {
    super(cause);
    this.trouble = trouble;
    this.retryAt = retryAt;
  }
}
