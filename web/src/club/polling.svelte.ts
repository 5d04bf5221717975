import { untrack } from "svelte";

/** Often enough for a new table to appear while people look, and seldom enough for a hall full of phones. */
export const POLL_MS = 4000;

/** Runs `work` now, after each pause while the page is in sight, and on return. Call this while a component is being set up. */
export function usePolling(work: () => Promise<unknown>, pause = POLL_MS): void {
  $effect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let busy = false;
    const listening = new AbortController();
    async function run() {
      if (busy) return;
      clearTimeout(timer);
      busy = true;
      if (!document.hidden) await work().catch(() => {});
      busy = false;
      if (!listening.signal.aborted) timer = setTimeout(run, pause);
    }
    for (const event of ["visibilitychange", "online"]) addEventListener(event, run, { signal: listening.signal });
    void untrack(run);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  });
}
