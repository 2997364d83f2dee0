import { APICallError, RetryError } from "ai";
import { holdsSecret } from "./leaks.ts";
import { ModelError } from "./model.ts";

/** What went wrong with a call, in words that are safe to post. */
export function failureOf(thrown: unknown, secrets: readonly string[]): ModelError {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  if (error instanceof ModelError) return error;
  if (!APICallError.isInstance(error)) return new ModelError("malformed", "The reply could not be read.");
  const status = error.statusCode;
  if (status === undefined) return new ModelError("unavailable", "The endpoint could not be reached.");
  // Providers echo a part of a refused key.
  if (status === 401 || status === 403) return new ModelError("unavailable", `The key was refused (HTTP ${status}).`);
  if (status < 300) return new ModelError("malformed", "The reply is not in the provider's format.");
  if (error.isRetryable)
    return new ModelError("unavailable", `The endpoint answered HTTP ${status}, retries included.`);
  const detail = holdsSecret(error.message, secrets) ? "" : `: ${error.message.slice(0, 200)}`;
  return new ModelError("refused", `The request was refused (HTTP ${status}${detail}).`);
}
