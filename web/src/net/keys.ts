/**
 * Requests that create something. Each one's idempotency key is stored until its answer has come,
 * so that a second tap or a reload gets the same table, seat or member, and not another.
 */

import * as v from "valibot";
import { collection } from "../lib/platform/collection.svelte";
import { request } from "./api";
import { ApiError } from "./backend";
import type { Answer, Input, Inputs } from "./routes";
import { type Route, randomId, toSend } from "./routes";

/** By path and body, or a file's size. */
export const pending = collection<{ key: string; at: number }>(
  "pending",
  v.object({ key: v.string(), at: v.number() }),
);

export function pendingKey<R extends Route>(route: R, input: Input<R>) {
  const { path, body } = toSend(route, input);
  const name = JSON.stringify([path, body instanceof Blob ? body.size : input.body]);
  return {
    get: () => pending.get(name),
    set: (key: string) => pending.set(name, { key, at: Date.now() }),
    remove: () => pending.remove(name),
  };
}

/** Nothing was made. After any other failure, that is not known. */
export const isRefusal = (error: unknown) => error instanceof ApiError && error.status >= 400 && error.status < 429;

/** A try that comes more than `keptMs` after the last one asks for something new. */
export async function create<R extends Route>(route: R, input: Input<R>, keptMs = Infinity): Promise<Answer<R>> {
  const kept = pendingKey(route, input);
  const before = kept.get();
  const key = input.key ?? (before && Date.now() - before.at < keptMs ? before.key : randomId());
  kept.set(key);
  try {
    const answer = await request(route, ...([{ ...input, key }] as Inputs<Input<R>>));
    kept.remove();
    return answer;
  } catch (error) {
    if (isRefusal(error)) kept.remove();
    throw error;
  }
}
