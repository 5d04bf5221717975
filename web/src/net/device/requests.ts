/** Requests to the engine on this device, as `grasshopper.browser.engine` takes and answers them. */

import { language } from "../../lib/platform/i18n.svelte";
import { ApiError } from "../backend";
import type { Sent } from "../routes";
import type { Schemas } from "../types";
import { call } from "./runner";

export function unwrap<T>(text: string): T {
  const { answer, status, error }: { answer: T; status: number; error?: Schemas["ErrorDetail"] } = JSON.parse(text);
  if (error) throw new ApiError(status, error.code, error.message);
  return answer;
}

export async function askDevice({ method, path, token, key, body, signal }: Sent): Promise<unknown> {
  signal?.throwIfAborted();
  const sent = JSON.stringify({ method, path, token, key, language: language() });
  const bytes = body ? new Uint8Array(await new Blob([body]).arrayBuffer()) : undefined;
  const answer = await call((engine) => engine.request(sent, bytes));
  signal?.throwIfAborted();
  return unwrap(answer);
}
