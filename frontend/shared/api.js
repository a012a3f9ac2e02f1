/** @import { Failure, Value } from "./types.js" */
import { language, t } from "./messages.js";

/** A refusal, or no answer at all (status 0). Its message is for people. */
export class ApiError extends Error {
  /** @param {number} status @param {Failure} failure */
  constructor(status, failure) {
    super(failure.message);
    this.status = status;
    this.code = failure.code;
    this.failure = failure;
  }
}

/**
 * A request in the page's language: a POST if it has a body. Throws ApiError.
 * @param {string} path
 * @param {{method?: string, body?: unknown, signal?: AbortSignal}} [options]
 */
export async function request(path, { method, body, signal } = {}) {
  const url = new URL(path, location.origin);
  url.searchParams.set("lang", language);
  const response = await fetch(url, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: body === undefined ? {} : { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  }).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  const unreachable = { code: "UNREACHABLE", message: t("common.unreachable"), retryable: true };
  throw new ApiError(response?.status ?? 0, refusal?.error ?? unreachable);
}

/**
 * The same, for a JSON answer.
 * @param {Parameters<typeof request>} parameters
 * @returns {Promise<Value>}
 */
export async function api(...parameters) {
  const response = await request(...parameters);
  return response.status === 204 ? null : response.json();
}

/** Words to show for something that was caught. @param {unknown} error */
export function explain(error) {
  if (error instanceof ApiError) return error.message;
  reportError(error);
  return t("common.failed");
}
