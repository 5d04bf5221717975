/** Requests to the server. Addresses are relative, so the app works under any sub-path. */

import { language, t } from "../../lib/platform/i18n.svelte";
import { ApiError } from "../backend";
import type { Sent } from "../routes";
import type { Schemas } from "../types";
import { withPassphrase } from "./passphrase";

const TIMEOUT_MS = 15_000;

export const apiUrl = (path: string) => new URL(`api/${path}`, document.baseURI);

export const askServer = (sent: Sent) => withPassphrase(sent.route, (headers) => send(sent, headers));

async function send(sent: Sent, extraHeaders: Record<string, string>): Promise<unknown> {
  const { method, path, token, key, body, signal, timeoutMs = TIMEOUT_MS } = sent;
  signal?.throwIfAborted();
  const headers: Record<string, string> = { "Accept-Language": language(), ...extraHeaders };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key) headers["Idempotency-Key"] = key;
  if (body) headers["Content-Type"] = body instanceof Blob ? "application/octet-stream" : "application/json";

  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(apiUrl(path), { method, headers, body, cache: "no-store", signal: controller.signal });
    if (response.status === 204) return;
    if (response.status === 413) throw await tooLarge(response);
    const answer = await response.json();
    if (response.ok) return answer;
    const { error } = answer as Schemas["ErrorAnswer"];
    throw new ApiError(response.status, error.code, error.message);
  } catch (error) {
    if (error instanceof ApiError || signal?.aborted) throw error;
    // A proxy's own error page ends here too: its 404 must not pass for "this table is gone".
    throw new ApiError(0, "net-unreachable", t("net-unreachable"));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/** A proxy may refuse a large body before the server can say so itself. */
async function tooLarge(response: Response): Promise<ApiError> {
  const answer: Partial<Schemas["ErrorAnswer"]> = await response.json().catch(() => ({}));
  return new ApiError(413, answer.error?.code ?? "net-too-large", answer.error?.message ?? t("net-too-large"));
}
