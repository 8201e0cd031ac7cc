/** A failure that the user can act on. Its message names the action, the value and the cause. */
export class ShirabeError extends Error {
  override name = "ShirabeError";
}

const SYSTEM_CAUSES: Record<string, string> = {
  NotFound: "there is no such file or folder",
  PermissionDenied: "permission is denied",
  IsADirectory: "it is a folder",
  NotADirectory: "part of its path is not a folder",
};

/** The cause of any thrown value, worded to follow `Cannot read "x": `. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return SYSTEM_CAUSES[error.name] ?? error.message;
}

/**
 * An error of the form `Cannot read "a.pdf": it has no text layer`.
 *
 * ```ts
 * import { strictEqual } from "node:assert";
 * strictEqual(cannot("read", "a.txt", "it is empty").message, 'Cannot read "a.txt": it is empty');
 * ```
 */
export function cannot(action: string, value: string, cause: unknown): ShirabeError {
  return new ShirabeError(`Cannot ${action} "${value}": ${causeOf(cause)}`, { cause });
}
