/** Asking again and again. */

import { getAbortSignal, untrack } from "svelte";

/** Often enough for a new table to appear while people look, and seldom enough for a hall full of phones. */
const PAGE_PAUSE_MS = 4000;

/** It ends early when the page comes back into sight or online. */
export function pause(ms: number): Promise<void> {
  const over = new AbortController();
  return new Promise<void>((resolve) => {
    setTimeout(resolve, ms);
    for (const type of ["visibilitychange", "online"]) addEventListener(type, () => resolve(), { signal: over.signal });
  }).then(() => over.abort());
}

/** Calls `ask` until it gives true or throws, or the signal is aborted. Without `pauseMs`, the pauses grow to a second. */
export async function poll(ask: () => unknown, pauseMs?: number, signal?: AbortSignal): Promise<void> {
  for (let growing = 200; !signal?.aborted && (await ask()) !== true; growing = Math.min(growing + 100, 1000)) {
    await pause(pauseMs ?? growing);
  }
}

/** Polls while the page is in sight, whatever fails. Call this while a component is being set up. */
export function usePolling(work: () => Promise<unknown>, pauseMs = PAGE_PAUSE_MS): void {
  const ask = async () => void (document.hidden || (await untrack(work).catch(() => {})));
  $effect(() => void poll(ask, pauseMs, getAbortSignal()));
}
