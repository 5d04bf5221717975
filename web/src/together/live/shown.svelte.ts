/** What follows from how far this screen has got, which is often less far than the server. */

import { untrack } from "svelte";
import { go } from "../../lib/platform/router.svelte";
import { STORAGE_PREFIX } from "../../lib/platform/storage";
import { request } from "../../net/api";
import type { Connection } from "../../net/connection.svelte";
import type { TableView } from "../../net/types";
import type { Frame } from "../../table/frames";

/** A page that catches up sooner than this need not ask the clock to wait. */
const BEHIND_MS = 800;
export const PODIUM_MS = 12_000;

/** Each tab keeps its own count, since a TV and a seat may be two tabs of one browser. */
const summariesKey = (view: TableView) => `${STORAGE_PREFIX}summaries.${view.code}`;

export function noteShown(view: TableView, { scored, stage }: Frame): void {
  try {
    sessionStorage.setItem(summariesKey(view), String(scored - Number(stage === "summary")));
  } catch {
    // Without storage, a reload begins at the present.
  }
}

/** Picks out the last summary, if this tab was at the table before and has not got past it. */
export function unseenSummary(view: TableView): ((frame: Frame) => boolean) | undefined {
  try {
    if (Number(sessionStorage.getItem(summariesKey(view)) ?? Infinity) >= view.sheet.length) return;
    return ({ stage, scored }) => stage === "summary" && scored === view.sheet.length;
  } catch {
    return;
  }
}

/** Have a seat's clock start when its turn is on screen. Call this while a component is being set up. */
export function useFairClock(mover: () => Connection | undefined, onScreen: () => boolean): void {
  const version = $derived(mover()?.view?.clock?.deadline ? mover()?.view?.version : undefined);
  const shown = $derived(onScreen());
  $effect(() => {
    if (version === undefined) return;
    const [seat, body] = [untrack(mover), { version, shown }];
    // If this is lost, the clock runs as it would have.
    const tell = () => seat?.send("POST tables/{code}/shown", { body }).catch(() => {});
    const timer = setTimeout(tell, shown ? 0 : BEHIND_MS);
    return () => clearTimeout(timer);
  });
}

/** The TV follows a rematch once the podium has had its time. Call this while a component is being set up. */
export function useRematchOnTv(view: () => TableView, onPodium: () => boolean): void {
  const shown = $derived(onPodium());
  const next = $derived(view().rematch);
  let admired = $state(false);
  $effect(() => {
    if (!shown) return;
    const timer = setTimeout(() => (admired = true), PODIUM_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (!admired || !next) return;
    const [path, asking] = [`/tv/${next}/${untrack(view).code}`, new AbortController()];
    request("GET tables/{code}", { code: next, signal: asking.signal })
      .then(() => go(path, { replace: true }))
      // One that was deleted is not followed.
      .catch((error) => error.status === 404 || asking.signal.aborted || go(path, { replace: true }));
    return () => asking.abort();
  });
}
