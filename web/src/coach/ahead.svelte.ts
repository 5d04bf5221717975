/** Has the coach judge this device's choices while the game goes on, so that the review is there at its end. */

import { request } from "../net/api";
import { isGuestAt } from "../net/relay/tables";
import type { TableSession } from "../net/session.svelte";

/** The coach begins once the table has been still for this long, so that it holds up no move. */
const STILL_MS = 1200;
/** A game of no more tricks than this is reviewed in a moment, and needs no second worker beside it. */
const FEW_TRICKS = 5;

export function useReviewAhead(session: TableSession): void {
  const { code } = session;
  // A guest's review is made on their own phone, which has no engine at the table.
  if (isGuestAt(code)) return;
  const version = $derived(session.view?.version);
  const isShort = $derived((session.view?.hand_sizes ?? []).reduce((sum, size) => sum + size, 0) <= FEW_TRICKS);
  $effect(() => {
    void version;
    if (isShort) return;
    const timer = setTimeout(() => {
      for (const { token } of session.seats) {
        request("POST tables/{code}/review-ahead", { code, token }).catch(() => {});
      }
    }, STILL_MS);
    return () => clearTimeout(timer);
  });
}
