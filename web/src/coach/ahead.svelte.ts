/** Has the coach judge this device's choices while the game goes on, so that the review is there at its end. */

import { request } from "../net/api";
import { isGuestAt } from "../net/relay/tables";
import type { TableSession } from "../net/session.svelte";

/** The coach begins once the table has been still for this long, so that it holds up no move. */
const STILL_MS = 1200;

export function useReviewAhead(session: TableSession): void {
  const { code } = session;
  // A guest's review is made on their own phone, which has no engine at the table.
  if (isGuestAt(code)) return;
  const version = $derived(session.view?.version);
  $effect(() => {
    void version;
    const timer = setTimeout(() => {
      for (const { token } of session.seats) {
        request("POST tables/{code}/review-ahead", { code, token }).catch(() => {});
      }
    }, STILL_MS);
    return () => clearTimeout(timer);
  });
}
