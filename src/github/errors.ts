import { GraphqlResponseError } from "@octokit/graphql";
import { RequestError } from "@octokit/request-error";
import { InputError } from "../contract/errors.ts";

/** The token lacks a scope. The message has the line that grants it. */
export class PermissionError extends InputError {
  constructor(scope: string, cause: unknown) {
    const remedy = /by integration/.test(String(cause))
      ? `Add \`${scope}\` under \`permissions:\` in the calling workflow.`
      : `It needs \`${scope}\` on this repository.`;
    super(`The token lacks a permission. ${remedy}`, { cause });
  }
}

export const statusOf = (error: unknown) => (error instanceof RequestError ? error.status : undefined);

export const isFailedRequest = (error: unknown) =>
  error instanceof RequestError || error instanceof GraphqlResponseError;

export const hasGraphqlError = (error: unknown, type: string) =>
  error instanceof GraphqlResponseError && (error.errors ?? []).some((item) => item.type === type);

/** GitHub understood the request and will not do it, so asking again is no use. */
export const isRefusal = (error: unknown) =>
  error instanceof PermissionError ||
  (error instanceof GraphqlResponseError && !hasGraphqlError(error, "RATE_LIMITED")) ||
  statusOf(error) === 404 ||
  statusOf(error) === 422 ||
  (statusOf(error) === 403 && !/rate limit/i.test(String(error)));

/** Names the permission that `call` needs, should GitHub deny it. */
export async function needing<T>(scope: string, call: Promise<T>): Promise<T> {
  try {
    return await call;
  } catch (error) {
    const denied = statusOf(error) === 403 || hasGraphqlError(error, "FORBIDDEN");
    throw denied && /not accessible by/i.test(String(error)) ? new PermissionError(scope, error) : error;
  }
}

export async function unlessMissing<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (statusOf(error) === 404 || statusOf(error) === 410) return undefined;
    throw error;
  }
}

export async function unlessRefused<T>(call: Promise<T>): Promise<T | undefined> {
  return (await refusalOf(call)) ? undefined : call;
}

/** Undefined when `call` succeeds, else GitHub's refusal. A passing fault is still thrown. */
export async function refusalOf(call: Promise<unknown>): Promise<unknown> {
  try {
    await call;
    return undefined;
  } catch (error) {
    if (isRefusal(error)) return error;
    throw error;
  }
}
