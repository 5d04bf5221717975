/** The player's own day. */

import { createSubscriber } from "svelte/reactivity";
import { poll } from "./polling.svelte";

// One timer until midnight would miss a sleep, and a journey to another time zone.
const LOOK_MS = 5000;

const subscribe = createSubscriber((update) => {
  const looking = new AbortController();
  void poll(() => Promise.resolve().then(update), LOOK_MS, looking.signal);
  return () => looking.abort();
});

/** As in ISO 8601. Reactive. */
export function today(): string {
  subscribe();
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
